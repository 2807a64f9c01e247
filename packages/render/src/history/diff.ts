import { ordinal, type Dictionary, type Entry, type Program, type Text } from '@cmddict/core'
import { byRelease, changeOf, hasAt, partsOf, turningPoints, type Change } from './changes.ts'

export interface Difference extends Change {
  /** False if one of the two releases lies inside the change's bracket, so that it may not be between them. */
  certain: boolean
}

export const DIFF_GROUPS = {
  breaking: { en: 'Breaking', zh: '不兼容的变化' },
  added: { en: 'Added', zh: '新增' },
  changed: { en: 'Changed', zh: '其他变化' },
} as const satisfies Record<string, Text>

export type Diff = Record<keyof typeof DIFF_GROUPS, Difference[]>

/** What a move from one release to another does, in either direction. A thing that came and went between is left out. */
export function diffOf(dictionary: Dictionary, program: Program, from: string, to: string): Diff {
  const [start, end] = [ordinal(from), ordinal(to)]
  const [low, high] = [Math.min(start, end), Math.max(start, end)]
  const visit = (entry: Entry): Difference[] => [
    ...turningPoints(dictionary, entry, hasAt(low)(entry)).flatMap(({ trait, points }) => {
      const between = points.filter(
        ({ at, after }) => ordinal(at) > low && (after === undefined ? ordinal(at) <= high : ordinal(after) < high),
      )
      const last = between.at(-1)
      if (!last || low === high) return []
      const [older, newer] = [hasAt(low), hasAt(Math.max(high, ordinal(last.at)))]
      const shift = start < end ? trait.compare(older, newer) : trait.compare(newer, older)
      // No script can depend on how an entry behaved on a release that lacks it.
      if (!shift || (trait.aspect === 'note' && !(older(entry) && newer(entry)))) return []
      const certain = between.every(({ at, after = at }) => ordinal(at) <= high && ordinal(after) >= low)
      return [{ ...changeOf(program, entry, trait, last, shift), certain }]
    }),
    ...partsOf(dictionary, entry).flatMap(visit),
  ]
  const all = visit(program).toSorted(byRelease)
  return {
    breaking: all.filter(({ breaking }) => breaking),
    added: all.filter(({ breaking, type }) => !breaking && type === 'added'),
    changed: all.filter(({ breaking, type }) => !breaking && type !== 'added'),
  }
}
