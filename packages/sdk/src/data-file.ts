// A file of JSON or YAML that a user names.
import { causeOf, Failure } from '@cmddict/core'
import { MEGABYTE, readText } from './text-file.ts'

const DEPTH_LIMIT = 200

function deeperThan(data: unknown, limit: number): boolean {
  if (typeof data !== 'object' || data === null) return false
  return limit === 0 || Object.values(data).some((part) => deeperThan(part, limit - 1))
}

/** The value of a text that may or may not be JSON. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** Throws a Failure that starts with `name`. It never quotes the text, which may hold a secret. */
export function parseJson(text: string, name: string): unknown {
  let data: unknown
  try {
    data = JSON.parse(text)
  } catch (error) {
    const offset = /at position (\d+)/.exec(causeOf(error))?.[1]
    const place = offset === undefined ? name : `${name}:${text.slice(0, Number(offset)).split('\n').length}`
    const cause = causeOf(error).replace(/(?: in JSON)? at position .*|, (?:\.{3})?".*|^".*/s, '') || 'Unexpected word'
    throw new Failure({
      en: `${place}: This is not valid JSON: ${cause}.`,
      zh: `${place}: 不是有效的 JSON：${cause}。`,
    })
  }
  if (!deeperThan(data, DEPTH_LIMIT)) return data
  throw new Failure({
    en: `${name}: It is nested deeper than the limit of ${DEPTH_LIMIT}.`,
    zh: `${name}: 嵌套超过了 ${DEPTH_LIMIT} 层的上限。`,
  })
}

/** A `.json` file is read strictly, because YAML would take a slip such as `tru` for a string. */
export async function readData(path: string): Promise<unknown> {
  const text = readText(path, MEGABYTE)
  if (text.trim() === '') throw new Failure({ en: `${path} is empty.`, zh: `${path} 是空文件。` })
  if (/\.json$/i.test(path)) return parseJson(text, path)
  const { parseYaml } = await import('./yaml-data.ts')
  return parseYaml(text, path).data
}
