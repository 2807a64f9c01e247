import { joinTexts, type Text } from '@cmddict/core'
import type { Style } from '@cmddict/sdk'
import { displayWidth, hang, pad, printable, printableLine } from '@cmddict/sdk/columns'
import type { Article, Layout, Row, Section } from '../page/model.ts'
import { captionOf, remarksOf } from '../page/remarks.ts'
import { capitals } from '../wording.ts'
import { inline } from './diagnostic.ts'
import { paint } from './paint.ts'

const INDENT = '  '

/** Paragraphs and lists behind a lead, which only the first line has. */
export function prose(style: Style, lead: string, words: string): string {
  const margin = ' '.repeat(displayWidth(lead))
  return words
    .split('\n')
    .map((line, index) => {
      const start = index === 0 ? lead : margin
      return line.startsWith('- ') ? hang(`${start}- `, line.slice(2), style.width) : hang(start, line, style.width)
    })
    .join('\n')
}

function body(style: Style, row: Row): string {
  const remarks = remarksOf(row)
  const parts = [row.text && inline(style, row.text), remarks && paint(style, 'dim', inline(style, remarks))]
  return parts.filter(Boolean).join(style.lang === 'zh' ? '' : ' ')
}

const termText = (style: Style, { term = '' }: Row): string => paint(style, 'cyan', printableLine(term))

/** Terms in one column and their texts in the next. A term that is too wide stands on a line of its own. */
function terms(style: Style, rows: readonly Row[], indent: string, stacked = false): string {
  const limit = stacked ? 0 : Math.min(Math.floor((style.width - indent.length) * 0.36), 32)
  const widths = rows.map((row) => displayWidth(termText(style, row)))
  const column = Math.max(2, ...widths.filter((width) => width <= limit))
  const margin = indent + ' '.repeat(column + 2)
  return rows
    .flatMap((row, index) => {
      const [term, text] = [termText(style, row), body(style, row)]
      const below = row.rows?.length ? [terms(style, row.rows, row.term === undefined ? indent : margin)] : []
      if (row.term === undefined) return [prose(style, indent, text), ...below]
      if (text === '') return [indent + term, ...below]
      if ((widths[index] ?? 0) > column) return [hang(indent, term, style.width), prose(style, margin, text), ...below]
      return [prose(style, `${indent}${pad(term, column)}  `, text), ...below]
    })
    .join('\n')
}

/** Code is never wrapped, so that it can be copied. */
function codeLines({ term = '' }: Row): string {
  return printable(term).replaceAll(/^/gm, INDENT)
}

function example(style: Style, row: Row): string {
  const caption = printable(captionOf(row)[style.lang])
  const comment = prose(style, '    ', caption).replaceAll(
    /^ {4}(.*)/gm,
    (_, line: string) => INDENT + paint(style, 'dim', `# ${line}`),
  )
  return [...(caption === '' ? [] : [comment]), codeLines(row)].join('\n')
}

function release(style: Style, row: Row): string {
  const day = paint(style, 'dim', inline(style, joinTexts(row.tags ?? [])))
  const changes = (row.rows ?? []).map((change) => {
    const subject = change.term === undefined ? '' : `${termText(style, change)}${style.lang === 'zh' ? '：' : ': '}`
    return prose(style, `${INDENT}  - `, subject + body(style, change))
  })
  return [`${INDENT}${paint(style, 'bold', row.term ?? '')}  ${day}`.trimEnd(), ...changes].join('\n')
}

const LAYOUTS: Record<Layout, (style: Style, section: Section) => string> = {
  prose: (style, { rows }) => rows.map((row) => prose(style, INDENT, body(style, row))).join('\n\n'),
  code: (_, { rows }) => rows.map(codeLines).join('\n'),
  terms: (style, { key, rows }) => terms(style, rows, INDENT, key === 'constraints' || key === 'errors'),
  list: (style, { rows }) =>
    rows
      .map((row) => prose(style, `${INDENT}- `, row.text ? body(style, row) : printableLine(row.term ?? '')))
      .join('\n'),
  examples(style, { rows }) {
    const blocks = rows.map((row) => example(style, row))
    return blocks.join(blocks.some((block) => block.includes('\n')) ? '\n\n' : '\n')
  },
  history: (style, { rows }) => rows.map((row) => release(style, row)).join('\n'),
}

export function renderSection(style: Style, section: Section): string {
  return `${paint(style, 'bold', capitals(section.heading, style.lang))}\n${LAYOUTS[section.layout](style, section)}`
}

export function renderNote(style: Style, text: Text): string {
  return prose(style, '', inline(style, text))
}

export function renderNotice(style: Style, text: Text): string {
  return paint(style, 'yellow', renderNote({ ...style, colour: false }, text))
}

export function renderArticle(style: Style, { title, tags, summary, notice, sections }: Article): string {
  const traits = paint(style, 'dim', inline(style, joinTexts(tags, ' · ', ' · ')))
  const parts = [
    `${hang(`${paint(style, 'bold', printableLine(title))}  `, traits, style.width)}\n${renderNote(style, summary)}`,
    ...(notice ? [renderNotice(style, notice)] : []),
    ...sections.map((section) => renderSection(style, section)),
  ]
  return `${parts.join('\n\n')}\n`
}
