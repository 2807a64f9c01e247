import { programIdOf, type Entry, type Kind, type Lang, type Program, type Text } from '@cmddict/core'
import { historyArticle } from '../history/articles.ts'
import { historyOf } from '../history/changes.ts'
import { asOf } from '../page/anachronisms.ts'
import { termSection, type Article, type Row } from '../page/model.ts'
import { viewOn } from '../page/on-target.ts'
import { sortedByName } from '../page/part-rows.ts'
import { entriesOf, referencePage, targetOf, type Edition } from '../page/reference.ts'
import { safeWord, slugOf } from '../slug.ts'
import { KIND_HEADINGS, titleOf } from '../wording.ts'
import { renderMarkdown } from './article.ts'

const EVOLUTION: Text = { en: 'Version history', zh: '版本演进' }
const INDEXED: readonly Kind[] = ['command', 'flag', 'slash', 'hook']

const fileOf = (entry: Entry): string => `${slugOf(entry)}.md`
const historyFile = (program: Program): string => `history.${safeWord(program.id)}.md`
const linkTo = (entry: Entry): Row => ({ term: titleOf(entry), link: entry.id, text: entry.summary })

/** A program's changes up to the target, newest first. */
function evolution(edition: Edition, program: Program): Article {
  const { dictionary } = edition
  const article = historyArticle(dictionary, program, historyOf(dictionary, program))
  const release = viewOn(dictionary, program, targetOf(edition, program)).releases.at(-1) ?? ''
  const sections = asOf(dictionary, program, release, article.sections)
  return { ...article, tags: [EVOLUTION], sections: sections.map((one) => ({ ...one, rows: one.rows.toReversed() })) }
}

/** The flags of subcommands are left to the pages of those. */
function index(
  { program: main, target }: Edition,
  programs: readonly Program[],
  entries: readonly Entry[],
  lang: Lang,
): Article {
  const sections = programs.flatMap((program) =>
    INDEXED.flatMap((kind) => {
      const members = entries.filter((entry) => entry.kind === kind && programIdOf(entry) === program.id)
      const listed =
        kind === 'command'
          ? members.toSorted((one, other) => (one.id < other.id ? -1 : 1))
          : sortedByName(members.filter(({ parent }) => parent === program.id))
      const { en, zh } = KIND_HEADINGS[kind]
      return termSection(kind, { en: `${program.title}: ${en}`, zh: `${program.title}：${zh}` }, listed.map(linkTo))
    }),
  )
  const overview = programs.map((program) => ({
    ...linkTo(program),
    rows: program.releases.length > 1 ? [{ term: EVOLUTION[lang], link: historyFile(program) }] : [],
  }))
  return {
    title: `${main.title} ${target.name}`,
    tags: [],
    summary: { en: "This reference is generated from cmddict's entries.", zh: '本参考手册由 cmddict 的条目生成。' },
    sections: [...termSection('programs', KIND_HEADINGS.program, overview), ...sections],
  }
}

/** An index, a page for each entry, and a history for each program. They lie in one folder, as a wiki needs. */
export function markdownFiles(edition: Edition, lang: Lang): Map<string, string> {
  const entries = entriesOf(edition)
  const programs = [...new Set([edition.program, ...edition.dictionary.programs()])]
  const evolving = programs.filter(({ releases }) => releases.length > 1)
  const files = new Map([
    ...entries.map((entry) => [entry.id, fileOf(entry)] as const),
    ...evolving.map((program) => [historyFile(program), historyFile(program)] as const),
  ])
  const articles: [string, Article][] = [
    ['README.md', index(edition, programs, entries, lang)],
    ...entries.map((entry): [string, Article] => [fileOf(entry), referencePage(edition, entry)]),
    ...evolving.map((program): [string, Article] => [historyFile(program), evolution(edition, program)]),
  ]
  return new Map(
    articles.map(([file, article]) => [file, renderMarkdown(article, { lang, href: (id) => files.get(id) })]),
  )
}
