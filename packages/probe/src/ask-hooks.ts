// Hook events, asked by handing a release configuration that names them.
import { type Run, said, SENTINEL } from './ask.ts'
import type { Answer } from './observations.ts'

const NO_EVENT = 'ZzSentinel'
const SETTINGS = '.claude/settings.json'

/** The events that the release lists when its settings name one that it lacks. Only recent releases do. */
export async function askEventList(run: Run): Promise<Answer | undefined> {
  const text = await said(run, ['doctor'], { files: { [SETTINGS]: JSON.stringify({ hooks: hooksFor([NO_EVENT]) }) } })
  const listed = /Valid events: (\w+(?:, \w+)*)/.exec(text ?? '')?.[1]
  return listed?.split(', ').map((name) => `hook ${name}`)
}

/** Which of these events a release has. `likely` ones are tried together. */
export async function askHooks(run: Run, likely: string[], doubtful: string[]): Promise<Map<string, Answer>> {
  const names = [...likely, ...doubtful]
  const files = {
    'plugin/.claude-plugin/plugin.json': JSON.stringify({ name: SENTINEL }),
    'plugin/hooks/hooks.json': JSON.stringify({ hooks: hooksFor([...names, NO_EVENT]) }),
  }
  const faults: string[] =
    (await said(run, ['plugin', 'validate', 'plugin'], { files }))?.match(/(?<=hooks\.)\w+(?=:)/g) ?? []
  if (faults.includes(NO_EVENT)) return new Map(names.map((name) => [name, faults.includes(name) ? [] : ['known']]))

  // A release too old to check a plugin's hooks throws a whole settings file away for one event that it lacks.
  const answers = new Map<string, Answer>()
  if ((await keepsSettings(run, hooksFor([NO_EVENT]))) !== false) {
    const ignoresHooks = await keepsSettings(run, SENTINEL)
    return ignoresHooks ? new Map(names.map((name) => [name, []])) : answers
  }
  if (!(await keepsSettings(run, {}))) return answers
  const batches = [likely, ...doubtful.map((name) => [name])].filter(({ length }) => length > 0)
  for (let batch = batches.pop(); batch; batch = batches.pop()) {
    const kept = await keepsSettings(run, hooksFor(batch))
    if (kept === undefined) continue
    if (kept || batch.length === 1) for (const name of batch) answers.set(name, kept ? ['known'] : [])
    else batches.push(batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1))
  }
  return answers
}

/** A session reports its model, which shows whether the file that chose it was read. */
async function keepsSettings(run: Run, hooks: unknown): Promise<boolean | undefined> {
  const files = { [SETTINGS]: JSON.stringify({ model: SENTINEL, hooks }) }
  const text = await said(run, ['--print', 'hi', '--verbose', '--output-format', 'stream-json'], { files })
  return /"subtype":"init".*?"model":"([^"]*)"/.exec(text ?? '')?.[1]?.includes(SENTINEL)
}

function hooksFor(names: readonly string[]): Record<string, never[]> {
  return Object.fromEntries(names.map((name) => [name, []]))
}
