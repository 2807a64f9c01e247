// An agent file, turned into the definition that `--agents` would take, and the commands in its hooks.
import { readFrontMatter, type FrontMatter } from '@cmddict/claude/front-matter'
import { isFailure } from '@cmddict/core'
import { noteSyntaxError, type Place } from '../harvest.ts'
import { readNested } from '../shell/script.ts'
import { matches, slice, type Traced } from '../traced.ts'
import { parseYamlTree } from '../yaml-tree.ts'
import { CLAUDE } from './installer.ts'
import { HOOK_STREAMS } from './settings.ts'

const LISTS = new Set(['tools', 'disallowedTools', 'skills'])

/** A file may give a list as one string, a number or a switch in quotes, an effort in capitals, and an empty key. */
function asInJson(data: Record<string, unknown>): Record<string, unknown> {
  const given = Object.entries(data).filter(([, value]) => value !== null && value !== '')
  const loosened = given.map(([key, value]): [string, unknown] => {
    if (typeof value !== 'string' || key === 'name' || key === 'description') return [key, value]
    if (LISTS.has(key)) return [key, [value]]
    if (key === 'effort' && !/^\d/.test(value)) return [key, value.toLowerCase()]
    return [key, /^(?:[1-9]\d*|true|false)$/.test(value) ? JSON.parse(value) : value]
  })
  return { ...Object.fromEntries(loosened), prompt: 'The body of the file.' }
}

function readHookCommands(front: Traced, outer: Place): void {
  const { roots, pairs, items, string } = parseYamlTree(front, { ...outer, shown: 'code' })
  const groups = [...pairs(pairs(roots[0]).get('hooks')).values()].flatMap(items)
  for (const hook of groups.flatMap((group) => items(pairs(group).get('hooks')))) {
    const command = string(pairs(hook).get('command'))
    if (command && !pairs(hook).has('args')) readNested(command, { ...outer, streams: HOOK_STREAMS })
  }
}

export function extractAgent(source: Traced, place: Place): void {
  let front: FrontMatter | undefined
  try {
    front = readFrontMatter(source.text, 'front matter')
  } catch (error) {
    if (!isFailure(error)) throw error
    return noteSyntaxError(place, 0, 'the front matter is not YAML')
  }
  // Without a name, it is a document that is kept beside the agents.
  if (front?.data['name'] === undefined) return
  const { data, lineOf } = front
  const head = slice(source, 0, source.text.indexOf('---', 3))
  const lines = matches(head, /^.*/gm)
  const find = (path: readonly (string | number)[]): Traced => {
    const line = lines[lineOf(path) - 1] ?? head
    return matches(line, /[^\s:-][^\s:]*/g)[0] ?? slice(line, 0, 3)
  }
  place.harvest.data.push({ program: CLAUDE, rules: 'agent', data: asInJson(data), find })
  if (data['hooks']) readHookCommands(head, place)
}
