// Writes generated files into a user's folder. A ledger in that folder holds a digest of each file that was written,
// and no other file is ever replaced or deleted: not one that was there before, nor one that has been edited since.
import { createHash } from 'node:crypto'
import { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, isAbsolute, join } from 'node:path'
import { causeOf, Failure, isFailure, isRecord } from '@cmddict/core'

export type DocFiles = ReadonlyMap<string, string | Uint8Array>

/** For each path, the digests of the contents that are ours. There are two while a write is under way. */
type Ledger = Map<string, string[]>

const LISTED_LIMIT = 5

const digestOf = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('base64url')

/** Nothing if there is no such file. A link or a folder has a digest that no content has. */
function digestAt(path: string): string | undefined {
  const found = lstatSync(path, { throwIfNoEntry: false })
  return found && (found.isFile() ? digestOf(readFileSync(path)) : 'no file')
}

function refusal(folder: string, paths: readonly string[]): Failure {
  const listed = paths.slice(0, LISTED_LIMIT).join(', ') + (paths.length > LISTED_LIMIT ? ', …' : '')
  return new Failure({
    en: `Nothing was written, because that would overwrite what cmddict did not write, or what has been edited since, in ${folder}: ${listed}. Move it away, or choose another folder.`,
    zh: `没有写入任何文件：${folder} 中的 ${listed} 不是 cmddict 生成的，或生成后被修改过，不能覆盖。请把它移走，或换一个目录。`,
  })
}

function readLedger(folder: string, name: string): Ledger {
  const found = lstatSync(join(folder, name), { throwIfNoEntry: false })
  if (!found) return new Map()
  const text = found.isFile() ? readFileSync(join(folder, name), 'utf8') : ''
  let files: unknown
  try {
    files = (JSON.parse(text) as { files?: unknown }).files
  } catch {
    throw refusal(folder, [name])
  }
  if (!isRecord(files)) throw refusal(folder, [name])
  const isInside = (path: string): boolean => !isAbsolute(path) && !path.split(/[\\/]/).includes('..')
  return new Map(
    Object.entries(files).filter((pair): pair is [string, string[]] => isInside(pair[0]) && Array.isArray(pair[1])),
  )
}

/** A file is whole or not there, even if the disk fills up. */
function replace(path: string, content: string | Uint8Array): void {
  const draft = `${path}.${process.pid}.draft`
  mkdirSync(dirname(path), { recursive: true })
  try {
    writeFileSync(draft, content)
    renameSync(draft, path)
  } finally {
    rmSync(draft, { force: true })
  }
}

function update(folder: string, name: string, files: DocFiles): void {
  const old = readLedger(folder, name)
  const isOurs = (path: string, digest: string | undefined): boolean => old.get(path)?.includes(digest ?? '') ?? false
  const plans = [...files].map(([path, content]) => ({
    path,
    content,
    found: digestAt(join(folder, path)),
    wanted: digestOf(content),
  }))
  const foreign = plans.filter(({ path, found }) => found !== undefined && !isOurs(path, found))
  // Somebody else's file that already has the right content is no obstacle, and stays theirs.
  const obstacles = foreign.filter(({ found, wanted }) => found !== wanted)
  if (obstacles.length > 0)
    throw refusal(
      folder,
      obstacles.map(({ path }) => path),
    )

  const record = (ledger: Ledger): void =>
    replace(join(folder, name), `${JSON.stringify({ files: Object.fromEntries(ledger) }, undefined, 1)}\n`)
  const own = plans.filter(({ path, found }) => found === undefined || isOurs(path, found))
  // The ledger goes first, so that a run that is cut short leaves no file that the next one would take for a user's.
  record(
    new Map([...old, ...own.map(({ path, found, wanted }): [string, string[]] => [path, [found ?? wanted, wanted]])]),
  )
  for (const path of old.keys()) {
    if (!files.has(path) && isOurs(path, digestAt(join(folder, path)))) rmSync(join(folder, path))
  }
  for (const { path, content, found, wanted } of own) if (found !== wanted) replace(join(folder, path), content)
  record(new Map(own.map(({ path, wanted }) => [path, [wanted]])))
}

/** Makes `files` the folder's documents of this format: those of an earlier run that are no longer wanted go. */
export function writeDocs(folder: string, format: string, files: DocFiles): void {
  try {
    update(folder, `.cmddict-${format}.json`, files)
  } catch (error) {
    if (isFailure(error)) throw error
    throw new Failure({
      en: `Cannot write to ${folder}: ${causeOf(error)}`,
      zh: `无法写入 ${folder}：${causeOf(error)}`,
    })
  }
}
