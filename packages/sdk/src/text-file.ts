import { readFileSync, statSync } from 'node:fs'
import { causeOf, Failure } from '@cmddict/core'

export const MEGABYTE = 1024 * 1024

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code
}

/** Decodes UTF-8 and drops a byte-order mark. `name` is what the error calls the bytes. */
export function decodeText(bytes: Uint8Array, name: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new Failure({
      en: `${name} is not UTF-8 text. Save it as UTF-8.`,
      zh: `${name} 不是 UTF-8 文本，请以 UTF-8 编码保存。`,
    })
  }
}

/** Reads a file that a user wrote. */
export function readText(path: string, limit = 10 * MEGABYTE): string {
  let bytes: Uint8Array | undefined
  try {
    if (statSync(path).size <= limit) bytes = readFileSync(path)
  } catch (error) {
    throw new Failure({ en: `Cannot read ${path}: ${causeOf(error)}`, zh: `无法读取 ${path}：${causeOf(error)}` })
  }
  if (bytes !== undefined) return decodeText(bytes, path)
  const size = `${limit / MEGABYTE} MB`
  throw new Failure({ en: `${path} is larger than the limit of ${size}.`, zh: `${path} 超过了 ${size} 的大小上限。` })
}
