// Which man pages there are, and what each holds.
import { joinTexts, mainName, programIdOf, type Entry, type Kind, type Lang, type Text } from '@cmddict/core'
import { code, plainText } from '../markup.ts'
import { HOST } from '../page/command-page.ts'
import type { Row, Section } from '../page/model.ts'
import { sortedByName } from '../page/part-rows.ts'
import { entriesOf, referencePage, targetOf, type Edition } from '../page/reference.ts'
import { safeWord, slugOf } from '../slug.ts'
import { capitals, KIND_HEADINGS } from '../wording.ts'
import { bold, CHINESE_BREAKS, escape, headed, indented, paragraphs, sectionBody, terms } from './roff.ts'

const NAME: Text = { en: 'Name', zh: '名称' }
const SYNOPSIS: Text = { en: 'Synopsis', zh: '概要' }
const DESCRIPTION: Text = { en: 'Description', zh: '说明' }
const SEE_ALSO: Text = { en: 'See also', zh: '参见' }
const COLLECTIONS = { slash: 'slash-commands', hook: 'hook-events' } as const

interface ManPage {
  name: string
  section: 1 | 7
  /** An entry of the program that the page belongs to. */
  owner: Entry
  summary: Text
  lines: string[]
}

const isCommand = ({ kind }: Entry): boolean => kind === 'program' || kind === 'command'
const pageName = (id: string): string => id.split(' ').map(safeWord).join('-')
const collectionName = (entry: Entry, kind: keyof typeof COLLECTIONS): string =>
  `${pageName(programIdOf(entry))}-${COLLECTIONS[kind]}`
const top = (heading: Text, lang: Lang, lines: string[]): string[] => headed('SH', capitals(heading, lang), lines)

/** The page is dated by the release that it describes, so that the same input always gives the same file. */
function render(edition: Edition, { name, section, owner, summary, lines }: ManPage, lang: Lang): string {
  const program = edition.dictionary.program(programIdOf(owner))
  const target = targetOf(edition, owner)
  const dated = [...edition.program.releases, ...program.releases].filter(({ date }) => date !== undefined)
  const { date = '1970-01-01' } =
    dated.findLast(({ version }) => version === target?.releases.at(-1)) ?? dated.at(-1) ?? {}
  const source = target ? `${program.title} ${target.name}` : program.title
  return [
    '.\\" -*- coding: utf-8 -*-',
    `.TH "${escape(name.toUpperCase())}" ${section} ${date.replaceAll(/[^\d-]/g, '')} "${escape(source)}" ${HOST}`,
    '.nh',
    '.ad l',
    ...(lang === 'zh' ? CHINESE_BREAKS : []),
    ...top(NAME, lang, [`${escape(name)} \\- ${escape(plainText(summary[lang]))}`.trimEnd()]),
    ...lines,
    '',
  ].join('\n')
}

/** The sections of a page inside another page, where they have no headings of their own to use. */
function nested(sections: readonly Section[], lang: Lang): string[] {
  return sections.flatMap((section) => {
    const body = sectionBody(section, lang)
    if (section.key === 'description') return body
    return ['.PP', `\\fI${escape(section.heading[lang])}\\fR`, ...indented(body, 2)]
  })
}

/** What a flag's own page adds to its row. A flag with only a summary needs no example. */
function flagDetails(edition: Edition, { link = '' }: Row, lang: Lang): string[] {
  const flag = edition.dictionary.get(link)
  if (!flag) return []
  const said = ['usage', 'history', 'related', 'sources', 'options', 'useCases']
  if (!flag.description) said.push('examples')
  if (!flag.choices?.some(({ summary }) => summary)) said.push('values')
  return nested(
    referencePage(edition, flag).sections.filter(({ key }) => !said.includes(key)),
    lang,
  )
}

function neighbours({ dictionary }: Edition, entry: Entry): string[] {
  const kinds = entry.kind === 'program' ? (['slash', 'hook'] as const) : []
  return [
    ...(entry.parent === undefined ? [] : [`${bold(pageName(entry.parent))}(1)`]),
    ...kinds
      .filter((kind) => dictionary.names(entry.id, kind).length > 0)
      .map((kind) => `${bold(collectionName(entry, kind))}(7)`),
    ...(programIdOf(entry) === HOST ? [] : [`${bold(HOST)}(1)`]),
  ]
}

function entryPage(edition: Edition, entry: Entry, lang: Lang): ManPage {
  const { summary, tags, notice, sections } = referencePage(edition, entry)
  const body = (section: Section | undefined): string[] => {
    if (section?.key !== 'flags' && section?.key !== 'options') return section ? sectionBody(section, lang) : []
    return terms(section.rows, lang, (row) => flagDetails(edition, row, lang))
  }
  const placed = ['usage', 'description', 'related']
  const [usage = [], description = [], related = []] = placed.map((key) =>
    body(sections.find((section) => section.key === key)),
  )
  const traits = tags.length > 1 ? paragraphs(joinTexts(tags, ' · ', ' · '), lang) : []
  const others = neighbours(edition, entry)
  const pages = entry.kind === 'program' && sections.some(({ key }) => key === 'commands')
  const [name, writer] = [
    code(`${pageName(entry.id)}-COMMAND`),
    code(`${HOST} docs --format man --out ~/.local/share/man`),
  ]
  const naming = {
    en: `Each command has a page of its own, named ${name}. To install them all: ${writer}`,
    zh: `每个子命令都有自己的手册页，名为 ${name}。安装全部手册页：${writer}`,
  }
  const seeAlso = [
    ...related,
    ...(pages ? paragraphs(naming, lang) : []),
    ...(others.length > 0 ? ['.PP', others.join(', ')] : []),
  ]
  const lines = [
    ...(usage.length > 0 ? top(SYNOPSIS, lang, usage) : []),
    ...top(DESCRIPTION, lang, [...paragraphs(notice, lang), ...paragraphs(summary, lang), ...description, ...traits]),
    ...sections
      .filter(({ key }) => !placed.includes(key))
      .flatMap((section) => top(section.heading, lang, body(section))),
    ...(seeAlso.length > 0 ? top(SEE_ALSO, lang, seeAlso) : []),
  ]
  if (isCommand(entry)) return { name: pageName(entry.id), section: 1, owner: entry, summary, lines }
  return { name: mainName(entry), section: 7, owner: entry, summary, lines }
}

function collectionPage(
  edition: Edition,
  program: Entry,
  kind: keyof typeof COLLECTIONS,
  members: readonly Entry[],
  lang: Lang,
): ManPage {
  const { title } = edition.dictionary.program(program.id)
  const heading = KIND_HEADINGS[kind satisfies Kind]
  const items = sortedByName(members).flatMap((entry) => {
    const { title: name, summary, tags, sections } = referencePage(edition, entry)
    // Where the usage is only the name, the heading has said it.
    const shown = sections.filter(
      ({ key, rows }) => key !== 'sources' && !(rows.length === 1 && rows[0]?.term === name),
    )
    const lead = paragraphs(joinTexts([summary, joinTexts(tags, ' · ', ' · ')], '\n', '\n'), lang)
    return headed('SS', name, [...lead, ...nested(shown, lang)])
  })
  const lines = [
    ...top(heading, lang, items),
    ...top(SEE_ALSO, lang, [`${bold(pageName(program.id))}(1), ${bold(HOST)}(1)`]),
  ]
  const summary = { en: `${heading.en} of ${title}`, zh: `${title} 的${kind === 'hook' ? ' ' : ''}${heading.zh}` }
  return { name: collectionName(program, kind), section: 7, owner: program, summary, lines }
}

/** The page of a command, or a page about any other entry alone. */
export function manPage(edition: Edition, entry: Entry, lang: Lang): string {
  return render(edition, entryPage(edition, entry, lang), lang)
}

/** Every page by its path in a man folder, such as `man1/cmddict.1`. */
export function manFiles(edition: Edition, lang: Lang): Map<string, string> {
  const entries = entriesOf(edition)
  const collections = entries
    .filter(({ kind }) => kind === 'program')
    .flatMap((program) =>
      (['slash', 'hook'] as const).flatMap((kind) => {
        const members = entries.filter((entry) => entry.kind === kind && programIdOf(entry) === program.id)
        return members.length === 0 ? [] : [collectionPage(edition, program, kind, members, lang)]
      }),
    )
  const files = new Map<string, string>()
  for (const page of [...entries.filter(isCommand).map((entry) => entryPage(edition, entry, lang)), ...collections]) {
    const pathOf = (name: string): string => `man${page.section}/${name}.${page.section}`
    // The commands `a b` and `a-b` have the same conventional name.
    files.set(pathOf(files.has(pathOf(page.name)) ? slugOf(page.owner) : page.name), render(edition, page, lang))
  }
  return files
}
