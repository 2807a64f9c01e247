import type { Boundary, Entry, Gate, Gated, Program } from './entry.ts'
import { and, not, some, type Truth } from './truth.ts'
import { compareVersions, ordinal } from './version.ts'

function passed({ at, after }: Boundary, release: number): Truth {
  if (release >= ordinal(at)) return true
  return after !== undefined && release > ordinal(after) ? 'bracket' : false
}

/** Whether a release has a thing: true, false, or 'bracket' where nobody has looked. */
export function holds({ gate }: Gated, release: string): Truth {
  if (gate === undefined) return true
  const now = ordinal(release)
  return some(gate, ({ since, until }) =>
    and(since ? passed(since, now) : true, until ? not(passed(until, now)) : true),
  )
}

/** Whether any of the releases has, or may have, a thing. */
export function existsOn(thing: Gated, releases: readonly string[]): boolean {
  // Most things last to this day, so the newest release usually settles it.
  return releases.findLast((release) => holds(thing, release) !== false) !== undefined
}

/** Those of the things that any of the releases has, or may have. */
export function inForce<T extends Gated>(things: readonly T[] | undefined, releases: readonly string[]): T[] {
  return (things ?? []).filter((thing) => existsOn(thing, releases))
}

export function boundaries(gate: Gate | undefined): Boundary[] {
  return (gate ?? []).flatMap(({ since, until }) => [since, until]).filter((boundary) => boundary !== undefined)
}

function pick(one: Boundary | undefined, other: Boundary | undefined, sign: 1 | -1): Boundary | undefined {
  if (!one || !other) return one ?? other
  return sign * compareVersions(one.at, other.at) >= 0 ? one : other
}

/** The releases that are inside both gates. */
export function intersectGates(own: Gate | undefined, above: Gate | undefined): Gate | undefined {
  if (!own || !above) return own ?? above
  return own
    .flatMap((mine) =>
      above.map((theirs) => ({ since: pick(mine.since, theirs.since, 1), until: pick(mine.until, theirs.until, -1) })),
    )
    .filter(({ since, until }) => !since || !until || compareVersions(since.at, until.at) < 0)
}

/** The newest of the releases that is certain to have an entry. */
export function lastRelease(entry: Entry, program: Program): string | undefined {
  return program.releases.findLast(({ version }) => holds(entry, version) === true)?.version
}

/**
 * One release, as the engine sees it. It notes the nearest later point at which any gate that it was asked about
 * changes. Every release before that point gets the same answers, which is how a range is judged in a few steps.
 */
export interface Moment {
  release: string
  has: (thing: Gated) => Truth
  /** The ordinal of that point. */
  stableUntil: number
}

export function momentOf(release: string): Moment {
  const now = ordinal(release)
  const note = (boundary: Boundary | undefined): void => {
    if (boundary === undefined) return
    const doubtFrom = boundary.after === undefined ? 0 : ordinal(boundary.after) + 1
    const change = doubtFrom > now ? doubtFrom : ordinal(boundary.at)
    if (change > now && change < moment.stableUntil) moment.stableUntil = change
  }
  const moment: Moment = {
    release,
    stableUntil: Infinity,
    has(thing) {
      if (thing.gate === undefined) return true
      for (const { since, until } of thing.gate) {
        note(since)
        note(until)
      }
      return holds(thing, release)
    },
  }
  return moment
}
