// Claude Code's settings files, and the commands in their hooks.
import { getNodeValue, parseTree, type ParseError } from 'jsonc-parser'
import type { Extractor, Place } from '../harvest.ts'
import { nodeAt, parseJson, stringOf, valuesOf, type JsonNode } from '../json-tree.ts'
import { launch } from '../launch.ts'
import { readNested } from '../shell/script.ts'
import { slice, type Traced } from '../traced.ts'
import { CLAUDE } from './installer.ts'

/** A hook gets its event on standard input, and its output is read by Claude Code. */
export const HOOK_STREAMS = { tty: false, stdin: true }

function readCommands(source: Traced, tree: JsonNode | undefined, outer: Place): void {
  const place = { ...outer, streams: HOOK_STREAMS }
  const groups = valuesOf(nodeAt(tree, 'hooks')).flatMap(valuesOf)
  for (const hook of [...groups.flatMap((group) => valuesOf(nodeAt(group, 'hooks'))), nodeAt(tree, 'statusLine')]) {
    const command = stringOf(source, nodeAt(hook, 'command'))
    const args = nodeAt(hook, 'args')
    if (!command || stringOf(source, nodeAt(hook, 'shell'))?.text === 'powershell') continue
    if (!args) readNested(command, place)
    else
      launch([[command, ...valuesOf(args).flatMap((arg) => stringOf(source, arg) ?? [])]], place, { read: readNested })
  }
}

export const extractHookCommands: Extractor = (source, place) => readCommands(source, parseJson(source, place), place)

export const extractSettings: Extractor = (source, place) => {
  const errors: ParseError[] = []
  const tree = parseTree(source.text, errors, { disallowComments: true, allowEmptyContent: true })
  const broken = errors[0] && slice(source, errors[0].offset, errors[0].offset + 1)
  readCommands(source, tree, place)
  const find = (path: readonly (string | number)[]): Traced => {
    const node = nodeAt(tree, ...path)
    if (!node) return path.length > 0 ? find(path.slice(0, -1)) : slice(source, 0, 1)
    const key = node.parent?.type === 'property' ? stringOf(source, node.parent.children?.[0]) : undefined
    return key ?? slice(source, node.offset, node.offset + 1)
  }
  const data: unknown = tree && !broken ? getNodeValue(tree) : {}
  place.harvest.data.push({ program: CLAUDE, rules: 'settings', data, broken, find })
}
