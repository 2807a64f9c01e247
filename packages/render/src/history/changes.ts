// What changed between releases, worked out from the gates of entries and their notes.
import {
  boundaries,
  compareVersions,
  joinTexts,
  mainName,
  ordinal,
  programIdOf,
  type Boundary,
  type Dictionary,
  type Entry,
  type HistoryNote,
  type Program,
} from '@cmddict/core'
import { code } from '../markup.ts'
import { titleOf } from '../wording.ts'
import type { Aspect, Has, Shift, Trait } from './trait.ts'
import { traitsOf } from './traits.ts'

export interface Change extends Shift {
  /** The id of the entry that changed. */
  entry: string
  /** That entry as people write it. */
  title: string
  aspect: Aspect
  /** Which name, field, rule or the like. It is empty if there is only one. */
  subject: string
  /** The release that brought it, or the bracket that it lies in, and how that is known. */
  boundary: Boundary
  /** The day on which `boundary.at` was published. */
  date?: string
}

/** A bracketed change counts from the end of its bracket, the first release that is known to have it. */
export function hasAt(position: number): Has {
  return ({ gate }) =>
    gate?.some(
      ({ since, until }) => (!since || ordinal(since.at) <= position) && (!until || position < ordinal(until.at)),
    ) ?? true
}

function presence(dictionary: Dictionary, entry: Entry): Trait {
  const compare: Trait['compare'] = (before, after) => {
    if (before(entry) === after(entry)) return undefined
    if (after(entry))
      return { type: 'added', breaking: false, text: joinTexts([{ en: 'Added.', zh: '新增。' }, entry.summary]) }
    const successor = entry.replacedBy === undefined ? undefined : dictionary.get(entry.replacedBy)
    const name = successor && after(successor) ? code(titleOf(successor)) : undefined
    const advice = name === undefined ? undefined : { en: `Use ${name} instead.`, zh: `请改用 ${name}。` }
    return { type: 'removed', breaking: true, text: joinTexts([{ en: 'Removed.', zh: '已移除。' }, advice]) }
  }
  return { aspect: 'entry', subject: mainName(entry), parts: [entry], compare }
}

function noteTrait({ release, breaking = false, note }: HistoryNote): Trait {
  const since = { gate: [{ since: release }] }
  const compare: Trait['compare'] = (before, after) => {
    if (before(since) === after(since)) return undefined
    const text = after(since) ? note : joinTexts([{ en: 'Undoes this:', zh: '撤销以下变化：' }, note])
    return { type: 'changed', breaking, text }
  }
  return { aspect: 'note', subject: '', parts: [since], compare }
}

/** Each thing about an entry that changes, with the points at which it may, oldest first. Without `inside`, only its presence. */
export function turningPoints(
  dictionary: Dictionary,
  entry: Entry,
  inside = true,
): { trait: Trait; points: Boundary[] }[] {
  const inner = inside ? [...(entry.history ?? []).map(noteTrait), ...traitsOf(entry)] : []
  return [presence(dictionary, entry), ...inner].flatMap((trait) => {
    const points = new Map(trait.parts.flatMap(({ gate }) => boundaries(gate)).map((point) => [point.at, point]))
    return points.size === 0
      ? []
      : [{ trait, points: [...points.values()].toSorted((one, other) => compareVersions(one.at, other.at)) }]
  })
}

export function changeOf(
  program: Program,
  entry: Entry,
  { aspect, subject }: Trait,
  boundary: Boundary,
  shift: Shift,
): Change {
  const date = program.releases.findLast(({ version }) => version === boundary.at)?.date
  return { entry: entry.id, title: titleOf(entry), aspect, subject, boundary, date, ...shift }
}

export function byRelease({ boundary: one }: Change, { boundary: other }: Change): number {
  return compareVersions(one.at, other.at) || compareVersions(one.after ?? one.at, other.after ?? other.at)
}

/** The entries directly below one. cmddict's options are no part of a program's history. */
export function partsOf(dictionary: Dictionary, { id, kind: own }: Entry): Entry[] {
  if (own !== 'command' && own !== 'program') return []
  return (['flag', 'command', 'slash', 'hook'] as const).flatMap((kind) => dictionary.children(id, kind))
}

/**
 * An entry's changes, oldest first, with those of the entries down to `depth` levels below it. A part that comes or
 * goes with its command is not mentioned.
 */
export function historyOf(dictionary: Dictionary, root: Entry, depth = Infinity): Change[] {
  const program = dictionary.program(programIdOf(root))
  const visit = (entry: Entry, levels: number, owner?: Entry): Change[] => [
    ...turningPoints(dictionary, entry).flatMap(({ trait, points }) =>
      points.flatMap((point) => {
        const [before, after] = [hasAt(ordinal(point.at) - 1), hasAt(ordinal(point.at))]
        const shift = owner && before(owner) !== after(owner) ? undefined : trait.compare(before, after)
        return shift ? [changeOf(program, entry, trait, point, shift)] : []
      }),
    ),
    ...(levels > 0 ? partsOf(dictionary, entry).flatMap((part) => visit(part, levels - 1, entry)) : []),
  ]
  return visit(root, depth).toSorted(byRelease)
}
