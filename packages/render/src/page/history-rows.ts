import { boundaryText, joinTexts, verbatim, type Text } from '@cmddict/core'
import type { Change } from '../history/changes.ts'
import { EVIDENCE_NAMES } from '../wording.ts'
import type { Row } from './model.ts'

export const BREAKING: Text = { en: 'breaking', zh: '不兼容' }

/** A row for each release or bracket, with its changes below it. Those of `subject` itself need no term. */
export function historyRows(changes: readonly Change[], subject?: string): Row[] {
  const releases = new Map<string, Row>()
  for (const { entry, title, boundary, date, breaking, text } of changes) {
    const term = boundaryText(boundary)
    const dated = verbatim(date ?? '')
    const day = boundary.after === undefined ? dated : joinTexts([{ en: 'by', zh: '不晚于' }, dated], ' ', ' ')
    const release = releases.get(term) ?? { term, release: boundary, tags: date === undefined ? [] : [day], rows: [] }
    releases.set(term, release)
    release.rows?.push({
      ...(entry !== subject && { term: title, link: entry }),
      tags: [...(breaking ? [BREAKING] : []), EVIDENCE_NAMES[boundary.evidence]],
      text,
    })
  }
  return [...releases.values()]
}
