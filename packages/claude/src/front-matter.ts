// The front matter of an agent, command or skill file, read as leniently as Claude Code reads it. This loads the YAML
// parser, so import it only where it is needed.
import { isRecord } from '@cmddict/core/shape'
import { parseYaml, type YamlData } from '@cmddict/sdk/yaml-data'

export interface FrontMatter {
  data: Record<string, unknown>
  /** The line in the whole file of the key or item at a path. */
  lineOf: YamlData['lineOf']
  body: string
}

const OPENING = /^\uFEFF?---[ \t]*\n/
const FENCE = '---'

/** People write prose after `description:`, with colons and brackets that YAML would refuse. */
function quoteProse(line: string): string {
  const [, key, value = ''] = /^([\w-]+):[ \t]+(.*)$/.exec(line.trimEnd()) ?? []
  if (key === undefined) return line.replace(/^\t+/, (tabs) => '  '.repeat(tabs.length))
  const sound = /^(".*"|'.*'|\[[^\]]*\]|[|>][+-]?)$/.test(value) || !/[{}[\]*&#!|>%@`]|: /.test(value)
  return sound ? line : `${key}: ${JSON.stringify(value)}`
}

/** Gives nothing for a file with no front matter. Throws a Failure, which starts with `name`, if it does not parse. */
export function readFrontMatter(file: string, name: string): FrontMatter | undefined {
  const text = file.replaceAll('\r\n', '\n')
  const start = OPENING.exec(text)?.[0].length
  // Claude Code stops at the next three dashes, even in the middle of a line.
  const end = start === undefined ? -1 : text.indexOf(FENCE, start)
  if (end < 0) return undefined
  // The blank line stands for the opening fence, so that lines keep their numbers.
  const source = `\n${text.slice(start, end)}`
  let parsed: YamlData
  try {
    parsed = parseYaml(source, name, { uniqueKeys: false })
  } catch {
    parsed = parseYaml(source.split('\n').map(quoteProse).join('\n'), name, { uniqueKeys: false })
  }
  const { data, lineOf } = parsed
  return { data: isRecord(data) ? data : {}, lineOf, body: text.slice(end + FENCE.length).trim() }
}
