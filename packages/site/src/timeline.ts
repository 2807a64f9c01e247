// A program's releases as an axis. A position on it is the index of a release, oldest first.
import { boundaries, compareVersions, holds, type Boundary, type Gated, type Program } from '@cmddict/core'

/** Neighbouring releases of which the same is true. `end` is the first position after them. */
export interface Run<T> {
  start: number
  end: number
  value: T
}

export interface Timeline {
  versions: readonly string[]
  /** The first position whose release is not older than the version. */
  positionOf: (version: string) => number
  /** What `valueAt` gives along the axis, for something that can change only at these boundaries. */
  runsAcross: <T>(points: readonly Boundary[], valueAt: (release: string) => T) => Run<T>[]
}

/** Joins the values that start at these positions into runs. */
export function runsFrom<T>(starts: readonly number[], size: number, valueAt: (position: number) => T): Run<T>[] {
  const runs: Run<T>[] = []
  for (const [at, start] of starts.entries()) {
    const [last, end, value] = [runs.at(-1), starts[at + 1] ?? size, valueAt(start)]
    if (last && last.value === value) last.end = end
    else runs.push({ start, end, value })
  }
  return runs
}

/** A version without its patch number. */
export function seriesOf(version: string): string {
  return version.slice(0, version.lastIndexOf('.'))
}

export function timelineOf({ releases }: Program): Timeline {
  const versions = releases.map(({ version }) => version)
  const known = new Map(versions.map((version, position) => [version, position]))
  const firstAfter = (version: string): number =>
    (known.get(version) ?? versions.findLastIndex((one) => compareVersions(one, version) <= 0)) + 1
  const positionOf = (version: string): number => known.get(version) ?? firstAfter(version)
  return {
    versions,
    positionOf,
    runsAcross(points, valueAt) {
      const turns = points.flatMap(({ at, after }) => [positionOf(at), after === undefined ? 0 : firstAfter(after)])
      const starts = [...new Set([0, ...turns])].filter((start) => start < versions.length)
      starts.sort((one, other) => one - other)
      return runsFrom(starts, versions.length, (position) => valueAt(versions[position] ?? ''))
    },
  }
}

export type Presence = 'present' | 'unsure' | 'absent'

export function presenceOn(thing: Gated, release: string): Presence {
  const truth = holds(thing, release)
  if (truth === true) return 'present'
  return truth === false ? 'absent' : 'unsure'
}

export function presenceOf(timeline: Timeline, thing: Gated): Run<Presence>[] {
  return timeline.runsAcross(boundaries(thing.gate), (release) => presenceOn(thing, release))
}
