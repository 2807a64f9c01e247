// Lays rows out with the man(7) macros. Every function gives whole input lines, and an entry's text stays text.
import type { Lang, Text } from '@cmddict/core'
import { printable, printableLine } from '@cmddict/sdk/columns'
import { parseMarkup, type Span } from '../markup.ts'
import type { Layout, Row, Section } from '../page/model.ts'
import { bodyOf, captionOf } from '../page/remarks.ts'

// These would be requests or escapes, or be set as typographic marks that cannot be pasted into a shell.
const GLYPHS: Record<string, string> = {
  '\\': '\\e',
  '-': '\\-',
  "'": '\\(aq',
  '"': '\\(dq',
  '`': '\\(ga',
  '^': '\\(ha',
  '~': '\\(ti',
}

export function escape(text: string): string {
  return printableLine(text)
    .replaceAll(/[\\'"`^~-]/g, (character) => GLYPHS[character] ?? character)
    .replace(/^\./, '\\&.')
}

export const bold = (text: string): string => `\\fB${escape(text)}\\fR`

function macro(name: string, ...args: string[]): string {
  return [`.${name}`, ...args.map((arg) => `"${escape(arg)}"`)].join(' ')
}

/** Chinese has no spaces, so mandoc is told that it may break a line after a punctuation mark. */
function textLine(spans: readonly Span[]): string {
  const words = spans.map(({ text, code }) =>
    code ? bold(text) : escape(text).replaceAll(/[，。、；：](?![）”])/g, '$&\\:'),
  )
  return words
    .join('')
    .trim()
    .replace(/^(?=\.|$)/, '\\&')
}

const bullet = (lines: readonly string[]): string[] => ['.IP \\(bu 2', ...lines]
export const indented = (lines: readonly string[], by = 4): string[] =>
  lines.length === 0 ? [] : [`.RS ${by}`, ...lines, '.RE']

export function paragraphs(text: Text | undefined, lang: Lang): string[] {
  return parseMarkup(printable(text?.[lang] ?? '')).flatMap((block) =>
    block.type === 'list' ? block.items.flatMap((item) => bullet([textLine(item)])) : ['.PP', textLine(block.spans)],
  )
}

/** The first paragraph carries on the line of a tag or a bullet, and the others keep its indent. */
function hanging(text: Text, lang: Lang, by: number, below: readonly string[] = []): string[] {
  const lines = paragraphs(text, lang)
  const first = lines[0] === '.PP' ? lines.slice(1, 2) : []
  return [...first, ...indented([...lines.slice(first.length * 2), ...below], by)]
}

function codeBlock(text: string): string[] {
  return ['.PP', '.nf', ...text.split('\n').map((line) => escape(line).trimEnd() || '\\&'), '.fi']
}

/** `more` gives further lines for a row, such as all that the page of a flag says. */
export function terms(rows: readonly Row[], lang: Lang, more: (row: Row) => string[] = () => []): string[] {
  return rows.flatMap((row) => {
    const below = [...terms(row.rows ?? [], lang), ...more(row)]
    if (row.term === undefined) return [...paragraphs(bodyOf(row), lang), ...below]
    // A term that only just fits the indent would run into its text.
    const cramped = row.text && /^\D.{1,2}$/.test(row.term) ? ['.br'] : []
    return ['.TP 4', bold(row.term), ...cramped, ...hanging(bodyOf(row), lang, 4, below)]
  })
}

function listed(row: Row, lang: Lang): string[] {
  if (!row.text) return bullet([escape(row.term ?? '')])
  const subject = row.term === undefined ? [] : [bold(row.term) + (lang === 'zh' ? '：\\c' : ':')]
  return bullet([...subject, ...hanging(bodyOf(row), lang, 2)])
}

const LAYOUTS: Record<Layout, (rows: readonly Row[], lang: Lang) => string[]> = {
  prose: (rows, lang) => rows.flatMap((row) => paragraphs(bodyOf(row), lang)),
  code: (rows) => codeBlock(rows.map(({ term }) => term).join('\n')),
  terms: (rows, lang) => terms(rows, lang),
  list: (rows, lang) => rows.flatMap((row) => listed(row, lang)),
  examples: (rows, lang) =>
    rows.flatMap((row) => [...paragraphs(captionOf(row), lang), ...indented(codeBlock(row.term ?? ''))]),
  history: (rows, lang) =>
    rows.flatMap((row) => [
      '.PP',
      `${bold(row.term ?? '')} ${escape(bodyOf(row)[lang])}`.trimEnd(),
      ...indented(LAYOUTS.list(row.rows ?? [], lang)),
    ]),
}

export function sectionBody({ layout, rows }: Section, lang: Lang): string[] {
  return LAYOUTS[layout](rows, lang)
}

/** A heading starts a paragraph by itself, and mandoc warns of a second start. */
export function headed(level: 'SH' | 'SS', heading: string, lines: readonly string[]): string[] {
  return [macro(level, heading), ...lines.slice(Number(lines[0] === '.PP'))]
}

/**
 * groff may break a line beside any Chinese character, but not before a closing mark or after an opening one. The
 * class goes by the name of a private-use character, since mandoc warns of any name that is no character's.
 */
export const CHINESE_BREAKS = [
  '.class uE000 \\[u4E00]-\\[u9FFF]',
  '.cflags 512 \\[uE000]',
  '.cflags 128 \\[u3001] \\[u3002] \\[uFF09] \\[uFF0C] \\[uFF1A] \\[uFF1B] \\[uFF01] \\[uFF1F]',
  '.cflags 256 \\[uFF08]',
]
