// Which release to ask: every eighth and the newest, which are the anchors, then the middle wherever two answers differ.
import type { Answer } from './observations.ts'
import type { Track } from './seen.ts'

/** The program itself is asked on every eighth release. Its many subcommands change less, and get a wider stride. */
export const STRIDE = 8
export const WIDE_STRIDE = 32

export interface Place {
  at: number
  /** How many releases there are. */
  count: number
  /** It is asked about everything that a neighbour has, not only about what differs. */
  anchor: boolean
  /** Releases that could not be had, or gave no clear answer to the question in hand. */
  failed: (at: number) => boolean
}

/** The largest stride that lands on a release. Every question halves at the same releases, so few are installed. */
export function strideOf(at: number): number {
  return at % WIDE_STRIDE === 0 ? WIDE_STRIDE : at & -at
}

/** The nearest release on one side that has an answer. */
export function neighbour<Value>(track: Track<Value>, { at, count }: Place, step: 1 | -1): [number, Value] | undefined {
  for (let other = at + step; other >= 0 && other < count; other += step) {
    const value = track(other)
    if (value !== undefined) return [other, value]
  }
  return undefined
}

/** Whether this release is the next one to ask between two that differ. */
export function splits<Value>(track: Track<Value>, place: Place): boolean {
  if (track(place.at) !== undefined || place.failed(place.at)) return false
  const before = neighbour(track, place, -1)
  const after = before && neighbour(track, place, 1)
  if (!before || !after || before[1] === after[1]) return false
  return !hasStrideBetween(2 * strideOf(place.at), before[0], after[0], place)
}

function hasStrideBetween(stride: number, one: number, other: number, { failed }: Place): boolean {
  for (let at = Math.min(one, other) + 1; at < Math.max(one, other); at++) {
    if (strideOf(at) >= stride && !failed(at)) return true
  }
  return false
}

/** Whether to ask here: on an anchor if a neighbour has the thing, and elsewhere only to narrow a boundary. */
export function wanted<Value>(track: Track<Value>, place: Place): boolean {
  if (!place.anchor) return splits(track, place)
  if (track(place.at) !== undefined || place.failed(place.at)) return false
  return [neighbour(track, place, -1), neighbour(track, place, 1)].some((side) => {
    // An anchor that lies closer to the neighbour is asked first, and may make this question needless.
    return side?.[1] && !hasStrideBetween(WIDE_STRIDE, side[0], place.at, place)
  })
}

/** Passes over the releases that will not say: those that `silent` holds for, and those between two such. */
export function skipping(silent: Track<boolean>, place: Place): Place {
  const nearest = (at: number, step: 1 | -1): boolean | undefined => neighbour(silent, { ...place, at }, step)?.[1]
  return { ...place, failed: (at) => place.failed(at) || Boolean(silent(at) ?? (nearest(at, -1) && nearest(at, 1))) }
}

const essences = new WeakMap<Answer, string>()

/** An answer in a form that can be compared. A change of wording is not worth an installation. */
export function essence(answer: Answer | undefined): string | undefined {
  if (answer && !essences.has(answer)) {
    essences.set(answer, answer.filter((fact) => !/^(?:label|mentions) /.test(fact)).join('\n'))
  }
  return answer && essences.get(answer)
}
