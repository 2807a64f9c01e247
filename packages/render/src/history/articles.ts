// A history and a diff as articles, which the terminal and Markdown lay out, and as JSON.
import {
  boundaryText,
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

function differenceRow({ entry, title, boundary, text }: Difference): Row {
  return { term: title, link: entry, text, tags: [verbatim(boundaryText(boundary)), EVIDENCE_NAMES[boundary.evidence]] }
}

/** A change that may lie outside the two releases is kept apart, so that it raises no false alarm. */
export function diffArticle(program: Program, from: string, to: string, diff: Diff): Article {
  const groups = (Object.keys(DIFF_GROUPS) as (keyof Diff)[]).map((key) => ({
    key,
    sure: diff[key].filter(({ certain }) => certain),
  }))
  const all = Object.values(diff).flat()
  const unsure = all.filter(({ certain }) => !certain)
  const [breaking, added, changed] = groups.map(({ sure }) => sure.length)
  const counts = {
    en: `${breaking} breaking, ${added} added, ${changed} changed${unsure.length > 0 ? `, ${unsure.length} uncertain` : ''}.`,
    zh: `不兼容 ${breaking} 项，新增 ${added} 项，其他变化 ${changed} 项${unsure.length > 0 ? `，不确定 ${unsure.length} 项` : ''}。`,
  }
  const none = { en: 'The dictionary records no difference.', zh: '字典中没有记录到差异。' }
  return {
    title: `${program.title} ${published(program, from)} → ${published(program, to)}`,
    tags: [],
    summary: joinTexts([all.length === 0 ? none : counts, legend(all)], '\n', '\n'),
    sections: [
      ...groups.flatMap(({ key, sure }) => termSection(key, DIFF_GROUPS[key], sure.map(differenceRow))),
      ...termSection(
        'uncertain',
        { en: 'Possibly between these releases', zh: '可能发生在这两个版本之间' },
        unsure.map(differenceRow),
      ),
    ],
  }
}

export function changeRecord(
  { boundary, date, title: _, text, ...change }: Change,
  lang: Lang,
): Record<string, unknown> {
  const { at, after, evidence } = boundary
  return { release: at, after: after ?? null, date: date ?? null, evidence, ...change, text: text[lang] }
}
