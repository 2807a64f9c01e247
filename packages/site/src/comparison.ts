import type { Text } from '@cmddict/core'
import { DIFF_GROUPS, diffOf, historyRows, type Diff } from '@cmddict/render'
import { h, type Content } from './html.ts'
import { LAYOUTS, section } from './sections.ts'
import { axis, pulse, strip } from './strip.ts'
import type { View } from './view.ts'

const UNCERTAIN: Text = { en: 'Possibly in between', zh: '可能发生在其间' }
const SAME: Text = { en: 'The dictionary knows of no difference.', zh: '字典中没有记录这两个版本的差异。' }

/** What a move from one release to another breaks, adds and changes. A change that may lie outside it stands apart. */
export function comparison(view: View, from: string, to: string): { summary: Content; details: Content } {
  const { dictionary, lang, program, timeline } = view
  const diff = diffOf(dictionary, program, from, to)
  const keys = Object.keys(DIFF_GROUPS) as (keyof Diff)[]
  const all = keys.flatMap((key) => diff[key])
  const doubtful = all.filter(({ certain }) => !certain)
  const groups = [
    ...keys.map((key) => ({ key, name: DIFF_GROUPS[key], changes: diff[key].filter(({ certain }) => certain) })),
    ...(doubtful.length > 0 ? [{ key: 'unknown', name: UNCERTAIN, changes: doubtful }] : []),
  ]
  const ends = [from, to].map(timeline.positionOf)
  const between = strip(view, [{ start: Math.min(...ends), end: Math.max(...ends) + 1, value: 'between' }])
  const bars = pulse(
    view,
    all.filter(({ certain }) => certain),
  )
  const counts = groups.map(
    ({ key, name, changes }) => h`<li class="${key}"><b>${changes.length}</b> ${name[lang]}</li>`,
  )
  const sections = groups
    .filter(({ changes }) => changes.length > 0)
    .map(({ key, name, changes }) => section(key, name[lang], LAYOUTS.history(view, historyRows(changes))))
  return {
    summary: h`<ul class="figures">${counts}</ul>`,
    details: [
      h`<div class="span">${bars}${between}${axis(view)}</div>`,
      all.length === 0 ? h`<p class="notice">${SAME[lang]}</p>` : sections,
    ],
  }
}
