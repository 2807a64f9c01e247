// Every definition of a subagent that a session would meet, and which of them wins.
import { agentFiles, nameFromFile, type AgentFile, type AgentFlags } from '@cmddict/claude/agent-files'
import { textIfReadable } from '@cmddict/claude/folders'
import { settingsFlagsOf } from '@cmddict/claude/settings'
import {
  condition,
  findFlag,
  flagValues,
  isFailure,
  isRecord,
  shapeFaults,
  type Scene,
  type Session,
  type Text,
} from '@cmddict/sdk'
import { agentsShape, type Agents } from './flag.ts'

export interface Definition {
  name: string
  source: AgentFile['source'] | 'flag'
  /** Inline JSON has none. */
  file?: string
  description?: string
}

export interface InForce extends Definition {
  /** The weaker definitions of the same name, strongest first. */
  hides: Definition[]
}

export interface Skipped {
  file: string
  why: Text
}

type Reading = Definition | Skipped | undefined

const NOT_UTF8: Text = { en: 'It is not UTF-8 text.', zh: '它不是 UTF-8 文本。' }
const UNREADABLE: Text = { en: 'It cannot be read.', zh: '无法读取该文件。' }

function descriptionOf(data: unknown): string | undefined {
  return isRecord(data) && typeof data.description === 'string' && data.description !== ''
    ? data.description
    : undefined
}

/** Why the release leaves a file out without a word, if it does. */
function flaw(scene: Scene, data: Record<string, unknown>): Text | undefined {
  const { name } = data
  if (typeof name !== 'string') return { en: 'Its `name` is not a string.', zh: '`name` 不是字符串。' }
  if (descriptionOf(data) === undefined)
    return { en: 'It has no `description` text.', zh: '缺少文本形式的 `description`。' }
  if (name.includes(':') && condition(scene, 'agent-name-colon-reserved') === true) {
    return { en: 'A `name` may not hold `:`.', zh: '`name` 不能包含 `:`。' }
  }
  if (name.startsWith('-') && condition(scene, 'agent-name-dash-reserved') === true) {
    return { en: 'A `name` may not start with `-`.', zh: '`name` 不能以 `-` 开头。' }
  }
  if (condition(scene, 'agent-hooks-checked') !== true) return undefined
  const hooks = agentsShape(scene).each?.fields?.find((field) => field.name === 'hooks') ?? {}
  if (shapeFaults(hooks, data.hooks ?? {}, scene.moment.has).length === 0) return undefined
  return { en: '`hooks` must map each event to a list.', zh: '`hooks` 必须是从事件到列表的映射。' }
}

async function readDefinition(scene: Scene, agentFile: AgentFile, text: string): Promise<Reading> {
  const { path: file, source, prefix } = agentFile
  const { readFrontMatter } = await import('@cmddict/claude/front-matter')
  let data: Record<string, unknown> = {}
  try {
    data = readFrontMatter(text, file)?.data ?? {}
  } catch (error) {
    if (!isFailure(error)) throw error
    if (prefix === undefined)
      return { file, why: { en: 'Its front matter is not YAML.', zh: 'front matter 不是有效的 YAML。' } }
  }
  const { name } = data
  const description = descriptionOf(data)
  if (prefix !== undefined)
    return { name: prefix + (typeof name === 'string' ? name : nameFromFile(agentFile)), source, file, description }
  // A file with no name is documentation.
  if (name === undefined) return text.includes('\0') ? { file, why: NOT_UTF8 } : undefined
  const why = flaw(scene, data)
  return why ? { file, why } : { name: name as string, source, file, description }
}

function agentFlags(scene: Scene): AgentFlags {
  const [addedFolders, pluginFolders] = [flagValues(scene, '--add-dir'), flagValues(scene, '--plugin-dir')]
  return { ...settingsFlagsOf(scene), addedFolders, pluginFolders, bare: findFlag(scene, '--bare') !== undefined }
}

/** The definitions in force for a line, strongest source first. With `onlyGiven`, just those that the flag also names. */
export async function resolveAgents(
  { cwd, env }: Session,
  scene: Scene,
  given: { agents: Agents; file?: string },
  onlyGiven = false,
): Promise<{ inForce: InForce[]; skipped: Skipped[] }> {
  const wanted = Object.keys(given.agents).map((name) => name.split(':').at(-1) ?? name)
  const readings: Reading[] = []
  for (const file of agentFiles(cwd, env, agentFlags(scene))) {
    const text = textIfReadable(file.path)
    // A launch should not wait for the YAML parser unless some file mentions one of its names.
    if (onlyGiven && !wanted.some((name) => text?.includes(name) || nameFromFile(file) === name)) continue
    readings.push(text === undefined ? { file: file.path, why: UNREADABLE } : await readDefinition(scene, file, text))
  }
  const fromFiles = readings.filter((one) => one !== undefined && 'name' in one)
  const fromFlag = Object.entries(given.agents).map(([name, data]): Definition => ({
    name,
    source: 'flag',
    file: given.file,
    description: descriptionOf(data),
  }))
  const managed = ({ source }: Definition): boolean => source === 'managed'
  const winners = new Map<string, InForce>()
  for (const definition of [...fromFiles.filter(managed), ...fromFlag, ...fromFiles.filter((one) => !managed(one))]) {
    const winner = winners.get(definition.name)
    if (winner) winner.hides.push(definition)
    else winners.set(definition.name, { ...definition, hides: [] })
  }
  const inForce = [...winners.values()].filter(({ name }) => !onlyGiven || Object.hasOwn(given.agents, name))
  return { inForce, skipped: readings.filter((one) => one !== undefined && 'why' in one) }
}
