// Pictures across releases. They all share one axis, so the picked release is at the same place in each.
import type { Gated, Text } from '@cmddict/core'
import type { Change } from '@cmddict/render'
import { h, type Content, type Html } from './html.ts'
import { presenceOf, seriesOf, type Run, type Timeline } from './timeline.ts'
import type { View } from './view.ts'

function percent({ timeline }: View, position: number): number {
  return Math.round((position / timeline.versions.length) * 1e4) / 100
}

/** A bar whose runs take their values as classes. It only repeats what the words beside it say. */
export function strip(view: View, runs: readonly Run<string>[]): Html {
  const bars = runs
    .filter(({ value }) => value !== 'absent')
    .map(
      ({ start, end, value }) =>
        h`<i class="${value}" style="left:${percent(view, start)}%;width:${percent(view, end - start)}%"></i>`,
    )
  return h`<span class="strip">${bars}</span>`
}

export function gateStrip(view: View, thing: Gated): Content {
  return view.timeline.versions.length > 1 && strip(view, presenceOf(view.timeline, thing))
}

/** The room that a label needs on a phone, in percent of the axis. */
const roomFor = (label: string): number => label.length * 1.8

/** The newest release, where each series starts, and each hundredth patch, as far as there is room. */
function drawAxis(view: View): Html {
  const { versions } = view.timeline
  const starts = (nameOf: (version: string) => string): { left: number; label: string }[] =>
    versions
      .map(nameOf)
      .flatMap((label, at, all) => (label === all[at - 1] ? [] : [{ left: percent(view, at), label }]))
  const hundreds = starts((version) => version.replace(/\d{1,2}$/, '00')).filter(({ label }) => !label.endsWith('.00'))
  const newest = versions.at(-1) ?? ''
  const ticks = [{ left: 100 - roomFor(newest), label: newest }]
  for (const tick of [...starts(seriesOf), ...hundreds]) {
    const isClear = ticks.every(
      ({ left, label }) => left + roomFor(label) <= tick.left || tick.left + roomFor(tick.label) <= left,
    )
    if (isClear) ticks.push(tick)
  }
  const labels = ticks.slice(1).map(({ left, label }) => h`<span style="left:${left}%">${label}</span>`)
  return h`<span class="axis" aria-hidden="true">${labels}<span class="newest">${newest}</span></span>`
}

const axes = new WeakMap<Timeline, Html>()

/** It is the same on every page, and drawing it reads every release. */
export function axis(view: View): Html {
  const drawn = axes.get(view.timeline) ?? drawAxis(view)
  axes.set(view.timeline, drawn)
  return drawn
}

export interface Turn {
  release: string
  tone: 'added' | 'breaking'
}

const PIN_TIERS = 3
const PIN_ROOM = 16

/** A pin for each release that changed something. Labels step upwards where they would meet, and then give way. */
export function pins(view: View, turns: readonly Turn[]): Content {
  const tones = new Map<string, string>()
  for (const { release, tone } of turns) if (tones.get(release) !== 'breaking') tones.set(release, tone)
  const taken: number[] = []
  const marks = [...tones].map(([release, tone]) => {
    const left = percent(view, view.timeline.positionOf(release))
    const tier = [...taken, -Infinity].findIndex((last) => left - last >= PIN_ROOM)
    const labelled = tier < PIN_TIERS
    if (labelled) taken[tier] = left
    return h`<span class="pin ${tone}" style="--x:${left}%;--tier:${labelled ? tier : 0}">${labelled && h`<b>${release}</b>`}</span>`
  })
  return marks.length > 0 && h`<span class="pins" aria-hidden="true" style="--tiers:${taken.length}">${marks}</span>`
}

/** A bar for each release: its breaking changes below the line, and the others above. */
export function pulse(view: View, changes: readonly Change[]): Html {
  const counts = (breaking: boolean): number[] => {
    const found = view.timeline.versions.map(() => 0)
    for (const { boundary } of changes.filter((change) => change.breaking === breaking)) {
      const position = view.timeline.positionOf(boundary.at)
      found[position] = (found[position] ?? 0) + 1
    }
    // On a linear scale, the few large releases would flatten all others.
    return found.map((count) => Math.round(Math.sqrt(count) * 10))
  }
  const [above, below] = [counts(false), counts(true)]
  const [top, bottom] = [Math.max(10, ...above), Math.max(10, ...below)]
  const path = (heights: number[], sign: string): string =>
    heights.map((height, at) => (height === 0 ? '' : `M${at}.5 0v${sign}${height}`)).join('')
  const { length } = view.timeline.versions
  return h`<svg class="pulse" aria-hidden="true" viewBox="0 ${-top} ${length} ${top + bottom}" preserveAspectRatio="none">
    <path class="added" d="${path(above, '-')}"/>
    <path class="breaking" d="${path(below, '')}"/>
    <path class="baseline" d="M0 0h${length}"/>
  </svg>`
}

const SCRUBBER: Text = { en: 'Pick a release on the strip', zh: '在时间轴上选择版本' }

/** Pictures above the axis, under a slider that picks the release. */
export function ruler(view: View, pictures: Content): Html {
  const last = view.timeline.versions.length - 1
  return h`<div class="ruler">
    ${pictures}${axis(view)}
    <input class="scripted-only" type="range" min="0" max="${last}" value="${last}" autocomplete="off" aria-label="${SCRUBBER[view.lang]}">
  </div>`
}

export function legend({ lang }: View, keys: Record<string, Text>): Html {
  return h`<span class="legend">${Object.entries(keys).map(([name, text]) => h`<span><i class="${name}"></i>${text[lang]}</span>`)}</span>`
}

const HINT: Text = { en: 'Click or drag to pick a release.', zh: '点击或拖动可以选择版本。' }

/** What stands below a ruler. */
export function caption(view: View, words: Content, keys: Record<string, Text>): Html {
  const hint = h`<span class="scripted-only">${HINT[view.lang]}</span>`
  return h`<figcaption><span>${words}${hint}</span>${legend(view, keys)}</figcaption>`
}

export const PRESENCE_KEYS: Record<string, Text> = {
  present: { en: 'has it', zh: '支持' },
  unsure: { en: 'not known', zh: '尚不确定' },
  absent: { en: 'lacks it', zh: '不支持' },
}
