// Reads the files that name a program, and has their extractors search them.
import { closeSync, openSync, readSync } from 'node:fs'
import { causeOf, isFailure, type Program, type Text } from '@cmddict/core'
import { decodeText, errorCode, MEGABYTE } from '@cmddict/sdk/text-file'
import { emptyHarvest, namesOf, type Harvest } from './harvest.ts'
import { isAlwaysRead, isChangelog, isInert, kindOfPath, kindOfShebang, type Kind } from './kinds.ts'
import { wholeFile } from './traced.ts'
import type { Listed } from './walk.ts'

export interface Scanned {
  path: string
  /** Without a byte-order mark and with LF line ends, which moves no line or column. Empty if it yielded nothing. */
  text: string
  kind: Kind | undefined
  harvest: Harvest
}

export const SIZE_LIMIT = 10 * MEGABYTE
/** A larger file is searched this far for a program's name, and past that is reported unseen. */
const SEARCH_LIMIT = 10 * SIZE_LIMIT
const OPEN_BRACKET_LIMIT = 10_000
const HEAD = 128
const FIRST_READ = 64 * 1024

const TOO_LARGE: Text = {
  en: `It is larger than the limit of ${SIZE_LIMIT / MEGABYTE} MB.`,
  zh: `文件超过了 ${SIZE_LIMIT / MEGABYTE} MB 的大小上限。`,
}
const BINARY: Text = { en: 'It is binary.', zh: '这是二进制文件。' }
const TOO_DEEP: Text = { en: 'It is nested too deeply.', zh: '嵌套层数过多。' }
const FILE_ERRORS: Record<string, Text> = {
  ELOOP: { en: 'It is a loop of links.', zh: '符号链接构成了循环。' },
  ENOENT: { en: 'It is a link to nothing.', zh: '符号链接指向的文件不存在。' },
  EACCES: { en: 'Permission is denied.', zh: '没有读取权限。' },
}

/** Some parsers read a level again for each one inside it, which takes a large file minutes. */
function refuseOpenBrackets(text: string): void {
  if (text.length <= OPEN_BRACKET_LIMIT) return
  let open = 0
  for (const [bracket] of text.matchAll(/[()[\]{}]/g)) {
    open = Math.max(open + ('([{'.includes(bracket) ? 1 : -1), 0)
    if (open > OPEN_BRACKET_LIMIT) throw new RangeError('Too many brackets are open.')
  }
}

export async function scanText(
  path: string,
  written: string,
  kind: Kind,
  programs: readonly Program[],
): Promise<Scanned> {
  const text = written.replaceAll('\r\n', '\n')
  const harvest = emptyHarvest(programs, text.length)
  const extract = await kind.load()
  try {
    refuseOpenBrackets(text)
    await extract(wholeFile(text), { harvest, streams: {}, depth: 0 })
  } catch (error) {
    if (!(error instanceof RangeError)) throw error
    harvest.gaps.push({ offset: 0, code: 'too-complex', cause: TOO_DEEP })
  }
  // Most files only mention a program, and their text is not kept.
  const isNeeded = [harvest.calls, harvest.pins, harvest.data, harvest.gaps].some(({ length }) => length > 0)
  return { path, text: isNeeded ? text : '', kind, harvest }
}

type Contents = { kind: Kind; bytes: Buffer } | { cause: Text } | undefined

/** One buffer serves every file, since most are dropped as soon as they have been searched. */
function createReader(words: readonly string[]): (path: string) => Contents {
  const buffer = Buffer.allocUnsafe(SIZE_LIMIT + 1)
  const names = words.map((name) => Buffer.from(name))
  const wideNames = words.map((name) => Buffer.from(name, 'utf16le').subarray(0, -1))
  const read = (file: number, length: number, position: number): Buffer =>
    buffer.subarray(0, readSync(file, buffer, 0, length, position))
  const mentions = (bytes: Buffer): boolean =>
    ((bytes[0] ?? 0) >= 0xfe ? wideNames : names).some((name) => bytes.includes(name))

  return (path) => {
    const file = openSync(path, 'r')
    try {
      // Nearly every file ends here, after one read, so its kind is not even worked out.
      const start = read(file, FIRST_READ, 0)
      const isWhole = start.length < FIRST_READ
      if (isWhole && !mentions(start) && !isAlwaysRead(path)) return undefined
      const kind = kindOfPath(path) ?? kindOfShebang(start.toString('utf8', 0, HEAD))
      if (!kind) return undefined
      if (isWhole) return { kind, bytes: start }
      let bytes = read(file, buffer.length, 0)
      if (bytes.length <= SIZE_LIMIT) return kind.always || mentions(bytes) ? { kind, bytes } : undefined
      for (let position = 0; position < SEARCH_LIMIT && !mentions(bytes);) {
        position += SIZE_LIMIT - HEAD
        bytes = read(file, buffer.length, position)
        if (bytes.length === 0) return undefined
      }
      return { cause: TOO_LARGE }
    } finally {
      closeSync(file)
    }
  }
}

function causeText(error: unknown): Text {
  if (isFailure(error)) return error.text
  const code = errorCode(error) ?? causeOf(error)
  return FILE_ERRORS[code] ?? { en: `Reading it failed: ${code}.`, zh: `读取失败：${code}。` }
}

/** A file is parsed only if it holds one of the `words`. */
export async function scanFiles(
  files: Iterable<Listed>,
  programs: readonly Program[],
  words: readonly string[] = namesOf(programs),
): Promise<Scanned[]> {
  const read = createReader(words)
  const scanned = new Map<string, Scanned>()
  const skip = ({ path }: Listed, cause: Text): void => {
    const harvest = emptyHarvest(programs, 0)
    harvest.gaps.push({ offset: 0, code: 'unreadable', cause })
    scanned.set(path, { path, text: '', kind: undefined, harvest })
  }
  for (const file of files) {
    const { path } = file
    if (isInert(path) && !file.isFolder) continue
    let contents: Contents
    try {
      contents = file.error ? { cause: causeText(file.error) } : read(path)
    } catch (error) {
      contents = { cause: causeText(error) }
    }
    if (!contents || scanned.has(path) || isChangelog(path) || file.isIgnored()) continue
    if ('cause' in contents) {
      // With an extension that no extractor reads, a file that cannot be opened is hardly a script.
      if (kindOfPath(path) || file.isFolder || !/\.\w+$/.test(path)) skip(file, contents.cause)
      continue
    }
    let text: string
    try {
      text = decodeText(contents.bytes, path.slice(path.lastIndexOf('/') + 1))
    } catch (error) {
      skip(file, causeText(error))
      continue
    }
    if (text.slice(0, 1024).includes('\0')) skip(file, BINARY)
    else scanned.set(path, await scanText(path, text, contents.kind, programs))
  }
  return [...scanned.values()].toSorted((one, other) => (one.path < other.path ? -1 : 1))
}
