// The definitions that a command line gives.
import {
  didYouMean,
  excerpt,
  Failure,
  isRecord,
  joinTexts,
  parseJson,
  readData,
  readText,
  type Scene,
  type Shape,
  type Text,
} from '@cmddict/sdk'

export type Agents = Record<string, unknown>

function asAgents(data: unknown, name: string): Agents {
  if (isRecord(data)) return data
  throw new Failure(
    { en: `${name} must hold an object of agents by name.`, zh: `${name} 的内容必须是以 agent 名称为键的对象。` },
    1,
  )
}

export async function readAgentsFile(path: string): Promise<Agents> {
  return asAgents(await readData(path), path)
}

export function isInline(value: string): boolean {
  return /^\s*[{["]/.test(value)
}

/** The value of `--agents`: JSON, or the path of a JSON file. */
export function readAgentsValue(value: string): Agents {
  const inline = isInline(value)
  const name = inline ? '--agents' : value
  return value === '' ? {} : asAgents(parseJson(inline ? value : readText(value), name), name)
}

/** The form of the definitions, as the entry gives it. */
export function agentsShape({ dictionary }: Scene): Shape {
  return dictionary.get('claude --agents')?.input ?? {}
}

/** Claude Code ignores a field that it does not know, so `tool` for `tools` leaves an agent with every tool. */
export function misspeltFields(scene: Scene, agents: Agents): Text[] {
  const known = agentsShape(scene).each?.fields?.map(({ name }) => name) ?? []
  return Object.entries(agents).flatMap(([agent, definition]) =>
    Object.keys(isRecord(definition) ? definition : {}).flatMap((field) => {
      const advice = known.includes(field) ? undefined : didYouMean(field, known)
      const path = `\`${excerpt(agent)}.${excerpt(field)}\``
      return advice ? [joinTexts([{ en: `${path} is ignored.`, zh: `${path} 会被忽略。` }, advice])] : []
    }),
  )
}
