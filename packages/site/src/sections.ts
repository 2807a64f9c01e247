// Lays out the sections of a page, one function for each layout of the page model.
import { existsOn, readTypedLine, type Boundary, type Entry, type Gated, type Text } from '@cmddict/core'
import { BREAKING, entryRow, gateText, VERDICT_NAMES, type Layout, type Row, type Section } from '@cmddict/render'
import { turningPoints } from '@cmddict/render/history/changes'
import { gated, variants } from './gating.ts'
import { h, type Content, type Html } from './html.ts'
import { gateStrip, type Turn } from './strip.ts'
import { hasTools, inline, linkTo, prose, toolPath, type Resolve, type View } from './view.ts'

/** A view, with what its rows may refer to. */
export interface Sheet extends View {
  resolve?: Resolve
}

function toneOf(text: Text): string {
  if (text === BREAKING) return ' breaking'
  const verdict = Object.entries(VERDICT_NAMES).find(([, { en }]) => text.en.endsWith(` ${en}`))?.[0]
  return verdict === undefined ? '' : ` ${verdict}`
}

export function tags(view: View, texts: readonly Text[] = []): Content {
  return texts.map((text) => h` <span class="tag${toneOf(text)}">${inline(view, text)}</span>`)
}

/** The points at which anything about an entry changes. */
export function pointsOf({ dictionary }: View, entry: Entry): Boundary[] {
  return turningPoints(dictionary, entry).flatMap(({ points }) => points)
}

function gateNote(view: View, thing: Gated, pictured = true): Content {
  return (
    thing.gate && h` <span class="gate">${gateText(thing.gate)[view.lang]}${pictured && gateStrip(view, thing)}</span>`
  )
}

function label(view: View, { term, link, tags: texts }: Row): Content {
  return [term !== undefined && linkTo(view, link, h`<code class="term">${term}</code>`), tags(view, texts)]
}

/** A longer list goes without strips, which would be a third of its weight. The matrix has them all. */
const PICTURED_ROWS = 60

function termRows(sheet: Sheet, rows: readonly Row[] = [], labelOf: typeof label = label): Content {
  const item = (row: Row): Html => {
    const body = [prose(sheet, row.text, sheet.resolve), termRows(sheet, row.rows)]
    return row.term === undefined
      ? h`<li class="remark"${gated(sheet, row)}>${gateNote(sheet, row)}${body}</li>`
      : h`<li${gated(sheet, row)}><div class="label"><span>${labelOf(sheet, row)}</span>${gateNote(sheet, row, rows.length <= PICTURED_ROWS)}</div>${body}</li>`
  }
  return rows.length > 0 && h`<ul class="terms">${rows.map(item)}</ul>`
}

/** A flag's names, value and default differ between releases. */
function entryLabel(view: View, row: Row): Content {
  const entry = view.dictionary.get(row.link ?? '')
  if (!entry) return label(view, row)
  return variants(view, pointsOf(view, entry), (releases) =>
    label(view, entryRow(entry, presentOr(view, entry, releases))),
  )
}

/** A release that lacks an entry has no form of it to show, so it gets that of all releases. */
export function presentOr({ timeline }: View, entry: Entry, releases: readonly string[]): readonly string[] {
  return existsOn(entry, releases) ? releases : timeline.versions
}

function listItem(sheet: Sheet, row: Row): Html {
  const { url, term, text } = row
  const address =
    url !== undefined && /^https?:\/\//i.test(url) ? h`<a href="${url}" rel="noreferrer">${term}</a>` : term
  return h`<li${gated(sheet, row)}>${address}${prose(sheet, text, sheet.resolve)}</li>`
}

export function playgroundLink({ dictionary, main, up }: View, line: string): string | undefined {
  const program = readTypedLine(dictionary, line)?.program
  if (program === undefined) return undefined
  const host = hasTools(dictionary.program(program)) ? program : main
  return `${up}${toolPath('playground', main, host)}#${new URLSearchParams({ line }).toString()}`
}

const TRY: Text = { en: 'Try it', zh: '试一试' }

function example(sheet: Sheet, row: Row): Html {
  const link = playgroundLink(sheet, row.term ?? '')
  return h`<div class="example"${gated(sheet, row)}>
    ${prose(sheet, row.text, sheet.resolve)}
    <pre>${row.term}</pre>
    <div class="label">
      <span>${link !== undefined && h`<a class="try scripted-only" href="${link}">${TRY[sheet.lang]}</a>`}${tags(sheet, row.tags)}</span>
      ${gateNote(sheet, row)}
    </div>
  </div>`
}

function change(sheet: Sheet, row: Row): Html {
  const subject = row.term !== undefined && [linkTo(sheet, row.link, h`<code class="term">${row.term}</code>`), ' ']
  return h`<li>${subject}${row.text && inline(sheet, row.text, sheet.resolve)}${tags(sheet, row.tags)}</li>`
}

/** The point in time that a row of a history stands for. */
export function turnOf({ release: boundary, rows = [] }: Row): Turn[] {
  const breaks = rows.some((row) => row.tags?.includes(BREAKING))
  return boundary ? [{ release: boundary.at, tone: breaks ? 'breaking' : 'added' }] : []
}

function release(sheet: Sheet, turn: Row): Html {
  const { term, release: since, tags: dates = [], rows = [] } = turn
  return h`<li class="${turnOf(turn)[0]?.tone}"${since && gated(sheet, { gate: [{ since }] })}>
    <div class="when"><b>${term}</b> ${dates.map((date) => h`<span>${date[sheet.lang]}</span>`)}</div>
    <ul>${rows.map((row) => change(sheet, row))}</ul>
  </li>`
}

export const LAYOUTS: Record<Layout, (sheet: Sheet, rows: readonly Row[]) => Content> = {
  prose: (sheet, rows) => rows.map(({ text }) => prose(sheet, text, sheet.resolve)),
  code: (_, rows) => h`<pre class="usage">${rows.map(({ term }) => term).join('\n')}</pre>`,
  terms: (sheet, rows) => termRows(sheet, rows),
  list: (sheet, rows) => h`<ul class="bullets">${rows.map((row) => listItem(sheet, row))}</ul>`,
  examples: (sheet, rows) => rows.map((row) => example(sheet, row)),
  history: (sheet, rows) => h`<ol class="history">${rows.map((row) => release(sheet, row))}</ol>`,
}

export function sectionBody(sheet: Sheet, { key, layout, rows }: Section): Content {
  return ['commands', 'flags', 'options'].includes(key)
    ? termRows(sheet, rows, entryLabel)
    : LAYOUTS[layout](sheet, rows)
}

/** A heading in the margin, and its content beside it. */
export function section(id: string, heading: Content, body: Content): Html {
  return h`<section id="${id}"><h2>${heading}</h2><div>${body}</div></section>`
}
