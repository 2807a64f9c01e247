// `cmddict subagents`: the definitions in force, read from the files. It starts no session.
import { resolve } from 'node:path'
import {
  describeShapeFault,
  Failure,
  joinTexts,
  notTogether,
  parseTarget,
  printJson,
  read,
  shapeFaults,
  type Call,
  type Run,
  type Scene,
  type Session,
} from '@cmddict/sdk'
import { columns, printableLine } from '@cmddict/sdk/columns'
import { resolveAgents, type Definition, type InForce } from './definitions.ts'
import { agentsShape, isInline, misspeltFields, readAgentsFile, readAgentsValue, type Agents } from './flag.ts'

/** The flags of Claude Code that change where agents come from, and mean the same here. */
const PASSED = ['--add-dir', '--plugin-dir', '--settings', '--setting-sources']
const FAULTS_SHOWN = 20

async function givenAgents({ flags, session }: Call): Promise<{ agents: Agents; file?: string }> {
  const [value, file] = [flags.value('--agents'), flags.value('--agents-file')]
  if (value !== undefined && file !== undefined) throw notTogether('--agents-file', '--agents')
  if (file !== undefined) return { agents: await readAgentsFile(file), file: resolve(session.cwd, file) }
  return {
    agents: readAgentsValue(value ?? ''),
    file: value && !isInline(value) ? resolve(session.cwd, value) : undefined,
  }
}

function refuseFaults(scene: Scene, agents: Agents): void {
  const faults = shapeFaults(agentsShape(scene), agents, scene.moment.has).filter(({ certain }) => certain === true)
  if (faults.length === 0) return
  const { en, zh } = joinTexts(faults.slice(0, FAULTS_SHOWN).map(describeShapeFault), '; ', '；')
  throw new Failure(
    {
      en: `Claude Code would load none of the given agents: ${en}.`,
      zh: `Claude Code 不会加载给出的任何 agent：${zh}。`,
    },
    1,
  )
}

function table({ lang }: Session, inForce: readonly InForce[]): string {
  if (inForce.length === 0) return { en: 'No subagent is defined.', zh: '没有定义任何 subagent。' }[lang]
  const row = (lead: string, { source, file = '--agents' }: Definition): string[] =>
    [lead, source, file].map(printableLine)
  const headings = { en: ['NAME', 'SOURCE', 'FILE'], zh: ['名称', '来源', '文件'] }[lang]
  const hidden = { en: '  hides', zh: '  覆盖了' }[lang]
  return columns(
    [headings, ...inForce.flatMap((one) => [row(one.name, one), ...one.hides.map((other) => row(hidden, other))])],
    Infinity,
  )
}

export const subagents: Run = async (call) => {
  const { session, flags } = call
  const program = session.dictionary.program('claude')
  const release = flags.value('--release')
  const { releases } = release === undefined ? await session.target(program) : parseTarget(program, release)
  const args = PASSED.flatMap((name) => flags.values(name).map((value) => `${name}=${value}`))
  const scene = read(session.dictionary, { program: program.id, args, context: {} }, releases.at(-1) ?? '')
  const given = await givenAgents(call)
  refuseFaults(scene, given.agents)
  for (const text of misspeltFields(scene, given.agents)) session.notify(text, 'warning')

  const { inForce, skipped } = await resolveAgents(session, scene, given)
  for (const { file, why } of skipped) {
    session.notify(joinTexts([{ en: `${file} is not loaded.`, zh: `${file} 不会被加载。` }, why]), 'warning')
  }
  const sorted = inForce.toSorted((one, other) => (one.name < other.name ? -1 : 1))
  if (flags.has('--json')) printJson(session, sorted)
  else session.out.write(`${table(session, sorted)}\n`)
  return 0
}
