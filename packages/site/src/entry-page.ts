import { absentEntry, boundaries, joinTexts, lineage, mainName, type Entry, type Text } from '@cmddict/core'
import { plainText, titleOf, usageOf, type Page } from '@cmddict/render'
import { tagsOf } from '@cmddict/render/page/page'
import type { Document } from './frame.ts'
import { variants } from './gating.ts'
import { h, type Content } from './html.ts'
import { LAYOUTS, pointsOf, presentOr, section, sectionBody, tags, turnOf, type Sheet } from './sections.ts'
import { caption, gateStrip, pins, PRESENCE_KEYS, ruler } from './strip.ts'
import { presenceOf, presenceOn } from './timeline.ts'
import { hasTools, hrefOf, inline, linkTo, type Resolve, type View } from './view.ts'

const WORDS = {
  contents: { en: 'On this page', zh: '本页内容' },
  neighbours: { en: 'Neighbouring entries', zh: '相邻条目' },
  breaking: { en: 'breaking change', zh: '不兼容的变化' },
  added: { en: 'other change', zh: '其他变化' },
  unsure: {
    en: 'The picked release lies inside a bracket, so the dictionary cannot tell whether it has this.',
    zh: '所选版本落在尚未查明的区间内，字典无法判断它是否支持此项。',
  },
} satisfies Record<string, Text>

/** Links the code in an entry's prose: a whole id, a flag of its own command, a slash command or a hook event. */
function resolverFor({ dictionary, program }: View, entry: Entry): Resolve {
  const command = entry.kind === 'command' || entry.kind === 'program' ? entry.id : (entry.parent ?? '')
  return (code) => {
    const name = code.split(/[\s=]/, 1)[0] ?? code
    const [named] = [
      ...dictionary.find(command, 'flag', name),
      ...dictionary.find(command, 'option', name),
      ...dictionary.find(program.id, 'slash', name),
      ...dictionary.find(program.id, 'hook', code),
    ]
    const id = named?.id ?? (code.includes(' ') ? dictionary.get(code)?.id : undefined)
    return id === entry.id ? undefined : id
  }
}

/** Says so when the picked release lacks the entry, and what to use instead. */
function absenceNotice(view: View, entry: Entry): Content {
  const successor = view.dictionary.get(entry.replacedBy ?? '')
  const notice = ([release = '', ...others]: readonly string[]): Content => {
    const presence = others.length > 0 ? 'present' : presenceOn(entry, release)
    if (presence === 'present') return false
    if (presence === 'unsure') return h`<p class="notice unknown">${WORDS.unsure[view.lang]}</p>`
    const { message, fix } = absentEntry(view.dictionary, entry, mainName(entry), release)
    return h`<p class="notice rejected">${inline(view, joinTexts([message, fix]))}</p>`
  }
  return h`<div role="status">${variants(view, [...boundaries(entry.gate), ...boundaries(successor?.gate)], notice, 'div')}</div>`
}

function headword(view: View, entry: Entry): Content {
  const above = titleOf(entry) === entry.id ? lineage(view.dictionary, entry).slice(1).toReversed() : []
  const owners = above.map((owner) => [linkTo(view, owner.id, mainName(owner)), ' '])
  return h`<h1 class="headword">${owners}<span>${mainName(entry)}</span></h1>`
}

function guideWords(view: View, neighbours: readonly (Entry | undefined)[]): Content {
  const links = neighbours.map(
    (one, at) => one && h`<a rel="${at === 0 ? 'prev' : 'next'}" href="${hrefOf(view.up, one)}">${mainName(one)}</a>`,
  )
  return links.some(Boolean) && h`<nav class="guide" aria-label="${WORDS.neighbours[view.lang]}">${links}</nav>`
}

/** `neighbours` are the entries before and after it in the index. */
export function entryPage(view: View, page: Page, neighbours: readonly (Entry | undefined)[]): Document {
  const { dictionary, lang, program, timeline } = view
  const { entry, title, summary, sections } = page
  const turns = (sections.find(({ layout }) => layout === 'history')?.rows ?? []).flatMap(turnOf)
  const sheet: Sheet = { ...view, resolve: resolverFor(view, entry) }
  const points = pointsOf(view, entry)

  const traits = variants(view, points, (releases) => {
    const [kind, ...others] = tagsOf(entry, presentOr(view, entry, releases))
    return h`<em>${kind?.[lang]}</em>${tags(view, others)}`
  })
  const parts = [entry, ...dictionary.children(entry.id, 'command'), ...dictionary.children(entry.id, 'flag')]
  const usage = (releases: readonly string[]): Content =>
    LAYOUTS.code(
      sheet,
      usageOf(dictionary, entry, presentOr(view, entry, releases)).map((term) => ({ term })),
    )
  const usageBody = variants(view, [...points, ...parts.flatMap(({ gate }) => boundaries(gate))], usage, 'div')

  const shown = new Set<string>([
    ...presenceOf(timeline, entry).map(({ value }) => value),
    ...turns.map(({ tone }) => tone),
  ])
  const keys = Object.entries({ ...PRESENCE_KEYS, breaking: WORDS.breaking, added: WORDS.added })
  const figure = h`<figure class="life">
    ${ruler(view, [pins(view, turns), gateStrip(view, entry)])}
    ${caption(view, h`<span>${program.title}</span>`, Object.fromEntries(keys.filter(([name]) => shown.has(name))))}
  </figure>`

  const contents = sections.map(({ key, heading }) => h`<a href="#${key}">${heading[lang]}</a> `)
  const body = h`
    ${headword(view, entry)}
    <p class="traits">${traits}</p>
    <p class="lede">${inline(view, summary, sheet.resolve)}</p>
    ${hasTools(program) && [figure, absenceNotice(view, entry)]}
    ${sections.length > 4 && h`<nav class="contents" aria-label="${WORDS.contents[lang]}">${contents}</nav>`}
    ${sections.map((one) => section(one.key, one.heading[lang], one.key === 'usage' ? usageBody : sectionBody(sheet, one)))}
    ${guideWords(view, neighbours)}
  `
  return { title, description: plainText(summary[lang]), body }
}
