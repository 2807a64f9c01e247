import {
  existsOn,
  holds,
  mainName,
  programIdOf,
  quoteWord,
  type Dictionary,
  type Entry,
  type Target,
  type Text,
} from '@cmddict/core'
import type { Style } from '@cmddict/sdk'
import { code } from './markup.ts'
import { callingOf, HOST, subjectOf, targetFor } from './page/command-page.ts'
import { termSection, type Row, type Section } from './page/model.ts'
import { renderNote, renderNotice, renderSection } from './terminal/page.ts'

const EXAMPLE_LIMIT = 4

/** The groups of cmddict's first screen. A command that launches something joins `run`, and any other the last group. */
const GROUPS: { heading: Text; names: string[] }[] = [
  { heading: { en: 'Check a line', zh: '检查命令行' }, names: ['check', 'explain', 'lint'] },
  { heading: { en: 'Look things up', zh: '查字典' }, names: ['show', 'search', 'list', 'history', 'diff', 'man'] },
  { heading: { en: 'Run a line, checked first', zh: '先检查，再运行' }, names: ['run'] },
  { heading: { en: 'More commands', zh: '其他命令' }, names: [] },
]

function groupCommands(dictionary: Dictionary, rows: readonly Row[]): Section[] {
  const commands = rows.flatMap((row) => {
    const command = dictionary.get(row.link ?? '')
    if (!command) return []
    const subject = subjectOf(dictionary, command)
    const launched = subject === command ? undefined : subject
    const name = launched ? 'run' : mainName(command)
    const group = GROUPS.find(({ names }) => names.includes(name)) ?? GROUPS.at(-1)
    const place = (group?.names.indexOf(name) ?? 0) + Number(launched !== undefined)
    return [{ group, place, row: { ...row, gate: launched?.gate } }]
  })
  return GROUPS.flatMap((group) => {
    const members = commands.filter((one) => one.group === group).toSorted((one, other) => one.place - other.place)
    return termSection(
      'commands',
      group.heading,
      members.map(({ row }) => row),
    )
  })
}

/** Leaves out what the program's own help would, and the gates that say nothing about the target. */
function concise(dictionary: Dictionary, section: Section, target: Target | undefined): Section {
  const tidy = (rows: readonly Row[]): Row[] =>
    rows
      .filter(({ link }) => link === undefined || !dictionary.get(link)?.hidden)
      .map((row) => {
        const everywhere = target?.releases.every((release) => holds(row, release) === true) ?? true
        return { ...row, gate: everywhere ? undefined : row.gate, rows: row.rows && tidy(row.rows) }
      })
  return { ...section, rows: tidy(section.rows).slice(0, section.key === 'examples' ? EXAMPLE_LIMIT : undefined) }
}

function footer(dictionary: Dictionary, subject: Entry, target: Target | undefined): Text {
  if (subject.id === HOST) {
    return {
      en: 'For the help of a command: `cmddict COMMAND --help`',
      zh: '查看某个命令的帮助：`cmddict COMMAND --help`',
    }
  }
  const more = code(`cmddict show ${quoteWord(subject.id)}`)
  if (!target || programIdOf(subject) === HOST) return { en: `More: ${more}`, zh: `详见：${more}` }
  const release = `${dictionary.program(programIdOf(subject)).title} ${target.name}`
  const source = 'source' in target ? (target.source as Text) : undefined
  return {
    en: `For ${release}${source ? ` (${source.en})` : ''}. More: ${more}`,
    zh: `适用于 ${release}${source ? `（${source.zh}）` : ''}。详见：${more}`,
  }
}

/**
 * The help of a program, command or flag. `target` is that of the entry's program or, for a command of cmddict's,
 * of the program that it launches.
 */
export function renderHelp(dictionary: Dictionary, entry: Entry, target: Target | undefined, style: Style): string {
  const { subject, notice, sections } = callingOf(dictionary, entry, target)
  const own =
    notice && target && !existsOn(subject, target.releases) ? undefined : targetFor(dictionary, subject, target)
  const shown = sections
    .map((section) => concise(dictionary, section, own))
    .flatMap((section) =>
      entry.id === HOST && section.key === 'commands' ? groupCommands(dictionary, section.rows) : [section],
    )
    .filter(({ rows }) => rows.length > 0)
  const parts = [
    renderNote(style, entry.summary),
    ...(notice ? [renderNotice(style, notice)] : []),
    ...shown.map((section) => renderSection(style, section)),
    renderNote(style, footer(dictionary, subject, own)),
  ]
  return `${parts.join('\n\n')}\n`
}
