// Marks the parts of a page that depend on the release. The browser then regates it without the dictionary.
import type { Boundary, Gated } from '@cmddict/core'
import { attribute, h, Html, serialize, type Content } from './html.ts'
import { presenceOf } from './timeline.ts'
import type { View } from './view.ts'

/** `data-gate` lists each position from which the element is present, unsure or absent: "0:absent 40:present". */
export function gated({ timeline }: View, thing: Gated): Content {
  const runs = thing.gate && presenceOf(timeline, thing)
  return attribute('data-gate', runs?.map(({ start, value }) => `${start}:${value}`).join(' '))
}

/**
 * Content that reads differently from one release to another: as it is for all releases, then each other form hidden,
 * with the positions that it is for in `data-for`.
 */
export function variants(
  { timeline }: View,
  points: readonly Boundary[],
  render: (releases: readonly string[]) => Content,
  tag: 'span' | 'div' = 'span',
): Content {
  const general = serialize(render(timeline.versions))
  const others = timeline
    .runsAcross(points, (release) => serialize(render([release])))
    .filter(({ value }) => value !== general)
  if (others.length === 0) return new Html(general)
  const forms = others.map(
    ({ start, end, value }) => h`<${tag} hidden data-for="${start} ${end}">${new Html(value)}</${tag}>`,
  )
  return h`<${tag} class="variants"><${tag}>${new Html(general)}</${tag}>${forms}</${tag}>`
}
