// A history and a diff as articles, which the terminal and Markdown lay out, and as JSON.
import {
  joinTexts,
  programIdOf,
  verbatim,
  type Dictionary,
  type Entry,
  type Lang,
  type Program,
  type Text,
} from '@cmddict/core'
import { historyRows } from '../page/history-rows.ts'
import { sectionOf, termSection, type Article, type Row } from '../page/model.ts'
import { EVIDENCE_NAMES, gateText, KIND_NAMES, titleOf } from '../wording.ts'
import type { Change } from './changes.ts'
import { DIFF_GROUPS, type Diff, type Difference } from './diff.ts'

const BRACKETS: Text = {
  en: '`(A, B]` is a change that came after A and no later than B.',
  zh: '`(A, B]` 表示变化发生在 A 之后、不晚于 B。',
}

function legend(changes: readonly Change[]): Text | undefined {
  return changes.some(({ boundary }) => boundary.after !== undefined) ? BRACKETS : undefined
}

function published({ releases }: Program, version: string): string {
  const date = releases.find((release) => release.version === version)?.date
  return date === undefined ? version : `${version} (${date})`
}

export function historyArticle(dictionary: Dictionary, entry: Entry, changes: readonly Change[]): Article {
  const program = dictionary.program(programIdOf(entry))
  const first = published(program, program.releases[0]?.version ?? '')
  const fromTheStart =
    entry.gate?.[0]?.since === undefined
      ? {
          en: `The oldest release in the dictionary, ${first}, has it.`,
          zh: `字典收录的最早版本 ${first} 就已经有它。`,
        }
      : undefined
  const unchanged = changes.length === 0 ? { en: 'No change is recorded.', zh: '没有记录到任何变化。' } : undefined
  return {
    title: titleOf(entry),
    tags: [KIND_NAMES[entry.kind], gateText(entry.gate)],
    summary: joinTexts([entry.summary, fromTheStart, unchanged, legend(changes)], '\n', '\n'),
    sections: sectionOf('history', historyRows(changes, entry.id)),
  }
}

function differenceRow({ entry, title, boundary: { at, after, evidence }, text }: Difference): Row {
  const when =
    after === undefined ? verbatim(at) : { en: `after ${after}, by ${at}`, zh: `${after} 之后，不晚于 ${at}` }
  return { term: title, link: entry, text, tags: [when, EVIDENCE_NAMES[evidence]] }
}

const HEADINGS = {
  ...DIFF_GROUPS,
  uncertain: { en: 'Possibly between these releases', zh: '可能发生在这两个版本之间' },
}

export type Groups = Record<keyof typeof HEADINGS, Difference[]>

/** A change that may lie outside the two releases is kept apart, so that it raises no false alarm. */
export function groupsOf({ breaking, added, changed }: Diff): Groups {
  const sure = (changes: Difference[]): Difference[] => changes.filter(({ certain }) => certain)
  const uncertain = [...breaking, ...added, ...changed].filter(({ certain }) => !certain)
  return { breaking: sure(breaking), added: sure(added), changed: sure(changed), uncertain }
}

export function diffArticle(program: Program, from: string, to: string, groups: Groups): Article {
  const { breaking, added, changed, uncertain } = groups
  const doubt =
    uncertain.length > 0
      ? { en: `, ${uncertain.length} uncertain`, zh: `，不确定 ${uncertain.length} 项` }
      : verbatim('')
  const counts = {
    en: `${breaking.length} breaking, ${added.length} added, ${changed.length} changed${doubt.en}.`,
    zh: `不兼容 ${breaking.length} 项，新增 ${added.length} 项，其他变化 ${changed.length} 项${doubt.zh}。`,
  }
  const sections = (Object.keys(HEADINGS) as (keyof Groups)[]).flatMap((key) =>
    termSection(key, HEADINGS[key], groups[key].map(differenceRow)),
  )
  return {
    title: `${program.title} ${published(program, from)} → ${published(program, to)}`,
    tags: [],
    summary:
      sections.length > 0 ? counts : { en: 'The dictionary records no difference.', zh: '字典中没有记录到差异。' },
    sections,
  }
}

export function changeRecord(change: Change, lang: Lang): Record<string, unknown> {
  const { boundary, date = null, entry, type, aspect, subject, breaking, text } = change
  const { at: release, after = null, evidence } = boundary
  return { release, after, date, evidence, entry, type, aspect, subject, breaking, text: text[lang] }
}
