// The compiled index: a line of JSON that says where each entry is, then a line for each entry.
import { openSync, readSync } from 'node:fs'
import { catalogueOf, type Catalogue, type Entry, type Source } from '@cmddict/core'

interface Header {
  catalogue: Catalogue
  /** The offset of each entry after the header, then that of the end. */
  offsets: number[]
}

const SIZE_DIGITS = 10

export function serializeIndex(entries: readonly Entry[]): string {
  const lines = entries.map((entry) => `${JSON.stringify(entry)}\n`)
  let end = 0
  const offsets = [0, ...lines.map((line) => (end += Buffer.byteLength(line)))]
  const header = `${JSON.stringify({ catalogue: catalogueOf(entries), offsets } satisfies Header)}\n`
  return String(Buffer.byteLength(header)).padStart(SIZE_DIGITS) + header + lines.join('')
}

/** `read` gives the text between two byte offsets of an index. */
export function indexSource(read: (start: number, end: number) => string): Source {
  const body = SIZE_DIGITS + Number(read(0, SIZE_DIGITS))
  const { catalogue, offsets } = JSON.parse(read(SIZE_DIGITS, body)) as Header
  const loaded: Entry[] = []
  return {
    catalogue,
    size: offsets.length - 1,
    load: (slot) =>
      (loaded[slot] ??= JSON.parse(read(body + (offsets[slot] ?? 0), body + (offsets[slot + 1] ?? 0))) as Entry),
  }
}

/** The file stays open, so that entries still come from this index after an upgrade has replaced it. */
export function openIndex(path: string): Source {
  const file = openSync(path, 'r')
  return indexSource((start, end) => {
    const bytes = Buffer.allocUnsafe(end - start)
    return bytes.toString('utf8', 0, readSync(file, bytes, 0, bytes.length, start))
  })
}
