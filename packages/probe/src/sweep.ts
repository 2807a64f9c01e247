// Visits releases, coarsely at first and then ever finer, until no answer calls for another question.
import { causeOf, isFailure, type Text, verbatim } from '@cmddict/core'
import type { Run } from './ask.ts'
import type { Candidates } from './candidates.ts'
import type { Observations } from './observations.ts'
import { strideOf, WIDE_STRIDE } from './plan.ts'
import { observedIds } from './seen.ts'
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
  error?: Text
}

export interface Sweep {
  observations: Observations
  candidates: Candidates
  open: (version: string) => Promise<OpenRelease>
  /** Called after each release that was needed, which is the time to save. */
  visited: (visited: Visited) => void
  workers: number
  /** In place of the sweep: ask just these releases, about every name that is known, and again where they gave no answer. */
  only?: readonly string[]
  /** The ids that have entries. One that no release was seen to have is tried on the newest. */
  described?: readonly string[]
}

type Step = (visit: Visit) => Promise<void>

export async function sweep(options: Sweep): Promise<void> {
  const { observations, only } = options
  const versions = observations.releases.map(({ version }) => version)
  const chosen = [...versions.entries()].filter(([, version]) => only?.includes(version) ?? true).map(([at]) => at)
  const strideAt = (at: number): number => (only || at === versions.length - 1 ? WIDE_STRIDE : strideOf(at))
  const unavailable = new Set<number>()
  for (const version of only ?? []) delete observations.unanswered[version]

  /** Whether any release had to be run. */
  async function pass(stride: number, steps: readonly Step[], oldestFirst: boolean): Promise<boolean> {
    const queue = chosen.filter((at) => strideAt(at) === stride)
    if (oldestFirst) queue.reverse()
    let worked = false
    const work = async (): Promise<void> => {
      for (let at = queue.pop(); at !== undefined; at = queue.pop()) {
        if (await visitRelease(options, at, stride, steps, unavailable)) worked = true
      }
    }
    await Promise.all(Array.from({ length: options.workers }, work))
    return worked
  }

  /** A hidden name spreads from one release to the next, so they are walked both ways until it has stopped. */
  async function settle(strides: readonly number[], steps: readonly Step[]): Promise<void> {
    for (let turn = 0, worked = true; worked; turn++) {
      worked = false
      for (const stride of strides) if (await pass(stride, steps, turn % 2 === 1)) worked = true
    }
  }

  const strides = Array.from({ length: Math.log2(WIDE_STRIDE) + 1 }, (_, halvings) => WIDE_STRIDE >> halvings)
  const names = [visitCommands, visitFlags]
  // What matters most comes first, so that a sweep is of use long before it ends.
  await settle([WIDE_STRIDE], names)
  await settle([WIDE_STRIDE], [visitChoices, visitValues])
  await settle(strides.slice(0, -1), [visitCommands])
  await settle(strides, names)
  await settle(strides, [...names, visitValues, visitChoices])
  await settle(strides, [visitSlashes, visitHooks])
}

function guessesFor({ observations, candidates, only, described = [] }: Sweep, at: number): string[] {
  const { guesses } = candidates
  const own = guesses[observations.releases[at]?.version ?? ''] ?? []
  if (!only && at < observations.releases.length - 1) return own
  const observed = observedIds(observations)
  const untried = described.filter((id) => !observed.includes(id))
  return [...own, ...(only ? observed : (guesses.newest ?? [])), ...untried]
}

async function visitRelease(
  options: Sweep,
  at: number,
  stride: number,
  steps: readonly Step[],
  unavailable: Set<number>,
): Promise<boolean> {
  const { observations, candidates, open, visited } = options
  const version = observations.releases[at]?.version ?? ''
  if (unavailable.has(at)) return false
  const report: Visited = { version, runs: 0, unanswered: [] }
  let opening: Promise<OpenRelease> | undefined
  const visit: Visit = {
    observations,
    at,
    stride,
    guesses: guessesFor(options, at),
    choices: candidates.choices,
    run: async (args, given) => {
      opening ??= open(version).catch((error: unknown) => {
        report.error = isFailure(error) ? error.text : verbatim(causeOf(error))
        throw error
      })
      const { run } = await opening
      report.runs++
      return run(args, given)
    },
    failed: (topic, id, other) =>
      unavailable.has(other) ||
      Boolean(observations.unanswered[observations.releases[other]?.version ?? '']?.includes(`${topic} ${id}`)),
    fail: (topic, id) => {
      observations.unanswered[version] = [...(observations.unanswered[version] ?? []), `${topic} ${id}`]
      report.unanswered.push(`${topic} ${id}`)
    },
  }
  try {
    for (const step of steps) await step(visit)
  } catch (error) {
    // A release that cannot be fetched is passed over, but an interrupted fetch ends the sweep.
    if (report.error === undefined || (isFailure(error) && error.exit > 128)) throw error
    unavailable.add(at)
  } finally {
    if (report.error === undefined) await (await opening)?.close()
  }
  if (opening) visited(report)
  return opening !== undefined
}
