// Lays an article out as CommonMark, in which the text of an entry stays text.
import { joinTexts, type Lang, type Text } from '@cmddict/core'
import { printable, printableLine } from '@cmddict/sdk/columns'
import { parseMarkup, type Span } from '../markup.ts'
import type { Article, Layout, Row } from '../page/model.ts'
import { bodyOf, captionOf } from '../page/remarks.ts'

export interface Setting {
  lang: Lang
  /** The address of an entry's page, if it has one. */
  href: (id: string) => string | undefined
}

function escape(text: string): string {
  return text.replaceAll(/[\\`*_[\]<>|&~$#]/g, '\\$&')
}

/** More backticks than the text has in a row, so that nothing in it can end the code. */
function fenceFor(text: string, least: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least))
}

function codeSpan(text: string): string {
  const [fence, space] = [fenceFor(text, 1), /^[` ]|[` ]$/.test(text) ? ' ' : '']
  return fence + space + printableLine(text) + space + fence
}

function codeBlock(text: string): string {
  return `${fenceFor(text, 3)}\n${printable(text)}\n${fenceFor(text, 3)}`
}

function line(spans: readonly Span[]): string {
  return spans
    .map(({ text, code }) => (code ? codeSpan(text) : escape(text)))
    .join('')
    .trim()
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)](?: |$))/, '$1\\$2')
}

function prose(text: Text | undefined, lang: Lang): string {
  return parseMarkup(printable(text?.[lang] ?? ''))
    .map((block) =>
      block.type === 'list' ? block.items.map((item) => `- ${line(item)}`).join('\n') : line(block.spans),
    )
    .join('\n\n')
}

function termOf({ term, link, url }: Row, { href }: Setting): string | undefined {
  if (url !== undefined && /^https?:\/\/[!#-;=?-~]+$/.test(url)) return `<${url}>`
  const address = link === undefined ? undefined : href(link)
  return term && (address === undefined ? codeSpan(term) : `[${codeSpan(term)}](${address})`)
}

function bullets(rows: readonly Row[], setting: Setting): string {
  const { lang } = setting
  return rows
    .map((row) => {
      const own = [termOf(row, setting), prose(bodyOf(row), lang)].filter(Boolean).join(lang === 'zh' ? '：' : ': ')
      const item = row.rows?.length ? `${own}\n${bullets(row.rows, setting)}` : own
      return `- ${item.replaceAll(/\n(?=.)/g, '\n  ')}`
    })
    .join('\n')
}

const paragraphs = (parts: readonly string[]): string => parts.filter((part) => part !== '').join('\n\n')

const LAYOUTS: Record<Layout, (rows: readonly Row[], setting: Setting) => string> = {
  prose: (rows, { lang }) => paragraphs(rows.map((row) => prose(bodyOf(row), lang))),
  code: (rows) => codeBlock(rows.map(({ term }) => term).join('\n')),
  terms(rows, setting) {
    const lead = rows[0]?.term === undefined ? rows.slice(0, 1) : []
    return paragraphs([LAYOUTS.prose(lead, setting), bullets(rows.slice(lead.length), setting)])
  },
  list: bullets,
  examples: (rows, { lang }) =>
    paragraphs(rows.flatMap((row) => [prose(captionOf(row), lang), codeBlock(row.term ?? '')])),
  history: (rows, setting) =>
    paragraphs(
      rows.flatMap((row) => [
        `### ${escape(row.term ?? '')} ${prose(bodyOf(row), setting.lang)}`.trimEnd(),
        bullets(row.rows ?? [], setting),
      ]),
    ),
}

export function renderMarkdown({ title, tags, summary, notice, sections }: Article, setting: Setting): string {
  const { lang } = setting
  return `${paragraphs([
    `# ${escape(printableLine(title))}`,
    ...[joinTexts(tags, ' · ', ' · '), summary, notice].map((text) => prose(text, lang)),
    ...sections.flatMap(({ heading, layout, rows }) => [`## ${prose(heading, lang)}`, LAYOUTS[layout](rows, setting)]),
  ])}\n`
}
