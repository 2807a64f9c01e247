import { joinTexts, type Text } from '@cmddict/core'
import { DIFF_GROUPS, diffOf, historyRows, type Diff } from '@cmddict/render'
import { h, type Content } from './html.ts'
import { LAYOUTS, section } from './sections.ts'
import { axis, pulse, strip } from './strip.ts'
import type { View } from './view.ts'

const UNCERTAIN: Text = {
  en: 'This is only bracketed, so it may lie outside the two releases.',
  zh: '只知道它发生在某个区间内，未必在这两个版本之间。',
}
const SAME: Text = { en: 'The dictionary knows of no difference.', zh: '字典中没有记录这两个版本的差异。' }

/** What a move from one release to another breaks, adds and changes. */
export function comparison(view: View, from: string, to: string): { summary: Content; details: Content } {
  const { dictionary, lang, program, timeline } = view
  const diff = diffOf(dictionary, program, from, to)
  const groups = Object.keys(DIFF_GROUPS) as (keyof Diff)[]
  const ends = [from, to].map(timeline.positionOf)
  const between = strip(view, [{ start: Math.min(...ends), end: Math.max(...ends) + 1, value: 'between' }])
  const all = groups.flatMap((group) => diff[group])
  const counts = groups.map(
    (group) => h`<li class="${group}"><b>${diff[group].length}</b> ${DIFF_GROUPS[group][lang]}</li>`,
  )
  const details = groups
    .filter((group) => diff[group].length > 0)
    .map((group) => {
      const changes = diff[group].map((one) => (one.certain ? one : { ...one, text: joinTexts([one.text, UNCERTAIN]) }))
      return section(group, DIFF_GROUPS[group][lang], LAYOUTS.history(view, historyRows(changes)))
    })
  return {
    summary: h`<ul class="figures">${counts}</ul>`,
    details: [
      h`<div class="span">${pulse(view, all)}${between}${axis(view)}</div>`,
      all.length === 0 ? h`<p class="notice">${SAME[lang]}</p>` : details,
    ],
  }
}
