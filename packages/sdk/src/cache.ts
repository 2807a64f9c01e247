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
  let hash = 0
  for (let at = 0; at < path.length; at += 1) hash = (hash * 31 + path.charCodeAt(at)) >>> 0
  return `${path.replaceAll(/[^\w.]+/g, '-').slice(-60)}-${hash.toString(36)}`
}

// V8 does not check its code cache for damage. A file holds its record twice, since comparing the halves is quicker
// than loading any module that has a checksum.
const headOf = (key: string): Buffer => Buffer.from(`${JSON.stringify(key)}\n`)

export function readCache(path: string, key: string): Buffer | undefined {
  try {
    const file = readFileSync(path)
    const [record, head] = [file.subarray(0, file.length >> 1), headOf(key)]
    const sound = head.equals(record.subarray(0, head.length)) && record.equals(file.subarray(record.length))
    return sound ? record.subarray(head.length) : undefined
  } catch {
    return undefined
  }
}

export function writeCache(path: string, key: string, bytes: Buffer): void {
  const draft = `${path}.${process.pid}`
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
    try {
      writeFileSync(draft, Buffer.concat([headOf(key), bytes, headOf(key), bytes]))
      renameSync(draft, path)
    } finally {
      rmSync(draft, { force: true })
    }
  } catch {
    // The work is done again next time.
  }
}
