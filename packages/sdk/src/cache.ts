// Files that only save time. One that is missing, stale, damaged or cannot be written is the same as none.
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'

/** Changes whenever the file is written or replaced, even if its size and modification time are put back. */
export function stampOf(path: string): string {
  const { ino, size, mtimeMs, ctimeMs } = statSync(path)
  return `${ino}:${size}:${mtimeMs}:${ctimeMs}`
}

/** A name for a cache file that stands for a path. */
export function cacheName(path: string): string {
  return `${path.replaceAll(/[^\w.]+/g, '-').slice(-60)}-${checksum(Buffer.from(path))}`
}

/** Not node:zlib's or node:crypto's, because loading either takes longer than this does. */
function checksum(bytes: Buffer): string {
  const words = new Int32Array(Math.ceil(bytes.length / 4))
  new Uint8Array(words.buffer).set(bytes)
  let sum = bytes.length
  for (let at = 0; at < words.length; at += 1) sum = ((sum << 5) - sum + (words[at] as number)) | 0
  return (sum >>> 0).toString(36)
}

export function readCache(path: string, key: string): Buffer | undefined {
  try {
    const file = readFileSync(path)
    const cut = file.indexOf('\n')
    const bytes = file.subarray(cut + 1)
    return file.toString('utf8', 0, cut) === JSON.stringify([key, checksum(bytes)]) ? bytes : undefined
  } catch {
    return undefined
  }
}

export function writeCache(path: string, key: string, bytes: Buffer): void {
  const draft = `${path}.${process.pid}`
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
    try {
      writeFileSync(draft, Buffer.concat([Buffer.from(`${JSON.stringify([key, checksum(bytes)])}\n`), bytes]))
      renameSync(draft, path)
    } finally {
      rmSync(draft, { force: true })
    }
  } catch {
    // The work is done again next time.
  }
}
