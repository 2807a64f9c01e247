// Visits releases, coarsely at first and then ever finer, until no answer calls for another question.
import { causeOf } from '@cmddict/core/failure'
import type { Run } from './ask.ts'
import type { Candidates } from './candidates.ts'
import type { Observations, Topic } from './observations.ts'
import { strideOf, WIDE_STRIDE } from './plan.ts'
import { type Visit, visitChoices, visitCommands, visitFlags, visitValues } from './visit.ts'
import { visitHooks, visitSlashes } from './visit-session.ts'

export interface OpenRelease {
  run: Run
  close: () => Promise<void>
}

export interface Visited {
  version: string
  runs: number
  /** The questions that got no clear answer. They count as not asked. */
  unanswered: string[]
  /** Why the release could not be had. */
  error?: string
}

export interface Sweep {
  observations: Observations
  candidates: Candidates
  open: (version: string) => Promise<OpenRelease>
  /** Called after each release that was needed, which is the time to save. */
  visited: (visited: Visited) => void
  workers: number
  /** Releases to ask about everything, as anchors are. */
  thorough?: readonly string[]
}

type Step = (visit: Visit) => Promise<void>

export async function sweep(options: Sweep): Promise<void> {
  const { releases } = options.observations
  const failures = new Set<string>()
  const strideAt = (at: number): number =>
    at === releases.length - 1 || options.thorough?.includes(releases[at]?.version ?? '') ? WIDE_STRIDE : strideOf(at)

  /** Whether any release had to be run. */
  async function pass(stride: number, steps: readonly Step[], oldestFirst = false): Promise<boolean> {
    const queue = [...releases.keys()].filter((at) => strideAt(at) === stride)
    if (oldestFirst) queue.reverse()
    let worked = false
    const work = async (): Promise<void> => {
      for (let at = queue.pop(); at !== undefined; at = queue.pop()) {
        if (await visitRelease(options, at, stride, steps, failures)) worked = true
      }
    }
    await Promise.all(Array.from({ length: options.workers }, work))
    return worked
  }

  // A hidden name spreads from anchor to anchor, so they are walked in both directions until it has stopped.
  const names = [visitCommands, visitFlags]
  const all = [...names, visitValues, visitChoices, visitSlashes, visitHooks]
  for (let worked = true; worked; ) {
    worked = false
    for (let turn = 0; (await pass(WIDE_STRIDE, names, turn % 2 === 1)) || turn === 0; ) turn++
    for (let stride = WIDE_STRIDE; stride >= 1; stride /= 2) if (await pass(stride, all)) worked = true
  }
}

async function visitRelease(
  { observations, candidates, open, visited }: Sweep,
  at: number,
  stride: number,
  steps: readonly Step[],
  failures: Set<string>,
): Promise<boolean> {
  const version = observations.releases[at]?.version ?? ''
  if (failures.has(`${at}`)) return false
  const report: Visited = { version, runs: 0, unanswered: [] }
  let opening: Promise<OpenRelease> | undefined
  const newest = at === observations.releases.length - 1 ? candidates.guesses.newest : []
  const visit: Visit = {
    observations,
    at,
    stride,
    guesses: [...(candidates.guesses[version] ?? []), ...(newest ?? [])],
    choices: candidates.choices,
    run: async (args, given) => {
      opening ??= open(version).catch((error: unknown) => {
        report.error = causeOf(error)
        throw error
      })
      const { run } = await opening
      report.runs++
      return run(args, given)
    },
    failed: (topic: Topic, id, other) => failures.has(`${other}`) || failures.has(`${other} ${topic} ${id}`),
    fail: (topic, id) => {
      failures.add(`${at} ${topic} ${id}`)
      report.unanswered.push(`${topic} ${id}`)
    },
  }
  try {
    for (const step of steps) await step(visit)
  } catch (error) {
    if (report.error === undefined) throw error
    failures.add(`${at}`)
  } finally {
    if (report.error === undefined) await (await opening)?.close()
  }
  if (opening) visited(report)
  return opening !== undefined
}
