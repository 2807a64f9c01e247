// The releases that accept every call of a repository, and the lines that set the ends of that range.
import { openRange, parseTarget, NO_RELEASE, type Program } from '@cmddict/core'
import type { Judged, Placed } from './judge.ts'

export interface Spot {
  file: string
  line: number
  column: number
  token: string
}

export interface Requirement {
  /** A semver range, which matches nothing if any call is accepted by no release. */
  range: string
  /** How many calls no release accepts, and the range that the others leave. */
  hopeless: number
  rest: string
  /** The lines that rule out the releases just below and just above that range. */
  lower?: Spot & { release: string }
  upper?: Spot & { release: string }
}

export interface Demand {
  judged: Judged
  spotOf: (fault: Placed | undefined) => Spot
}

export function requirementOf(program: Program, demands: readonly Demand[]): Requirement {
  const all = program.releases.map(({ version }) => version)
  const distinct = new Map<readonly string[], Demand>()
  let hopeless = 0
  for (const demand of demands) {
    const accepting = demand.judged.accepting()
    if (accepting?.length === 0) hopeless += 1
    else if (accepting && accepting.length < all.length && !distinct.has(accepting)) distinct.set(accepting, demand)
  }
  let common = all
  for (const accepting of distinct.keys()) {
    const accepted = new Set(accepting)
    common = common.filter((version) => accepted.has(version))
  }

  const blame = (outside: string | undefined, release: string | undefined): Requirement['lower'] => {
    const demand = outside === undefined ? undefined : [...distinct].find(([list]) => !list.includes(outside))?.[1]
    if (!demand || outside === undefined || release === undefined) return undefined
    const faults = demand.judged.faults(parseTarget(program, outside))
    return { ...demand.spotOf(faults.find(({ severity }) => severity === 'error') ?? faults[0]), release }
  }
  // Where the calls share no release, the ends cross: the latest start lies after the earliest end.
  const lists = common.length > 0 ? [common] : [...distinct.keys()]
  const first = lists.reduce((most, list) => Math.max(most, all.indexOf(list[0] ?? '')), 0)
  const last = lists.reduce((least, list) => Math.min(least, all.indexOf(list.at(-1) ?? '')), all.length - 1)
  const rest = openRange(program, common)
  return {
    range: hopeless > 0 ? NO_RELEASE : rest,
    hopeless,
    rest,
    lower: blame(all[first - 1], all[first]),
    upper: blame(all[last + 1], all[last]),
  }
}
