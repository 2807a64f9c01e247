// The sections that say how to call an entry, which help and the pages of cmddict's own commands share.
import {
  compareVersions,
  inForce,
  joinTexts,
  lineage,
  programIdOf,
  type Dictionary,
  type Entry,
  type Example,
  type Program,
  type Target,
  type Text,
} from '@cmddict/core'
import { code } from '../markup.ts'
import { asOf } from './anachronisms.ts'
import { exampleRow } from './example-rows.ts'
import { sectionOf, SECTIONS, termSection, type Section, type SectionKey } from './model.ts'
import { viewOn } from './on-target.ts'
import { rowsOn, sectionsOf } from './page.ts'
import { entryRow } from './part-rows.ts'
import { placeholder } from './synopsis.ts'

export const HOST = 'cmddict'
export const LAUNCHER = `${HOST} run`

const CALLING: SectionKey[] = ['usage', 'description', 'arguments', 'values', 'commands', 'flags', 'options']

/** A target speaks for the program that it was chosen for. It says nothing of cmddict or of any other. */
export function targetFor(dictionary: Dictionary, entry: Entry, target: Target | undefined): Target | undefined {
  const { releases } = dictionary.program(programIdOf(entry))
  return releases.findLast(({ version }) => version === target?.releases[0]) ? target : undefined
}

/** An example of a mistake teaches something on a full page, but is no model to copy. */
function works({ expect = {} }: Example, release: string): boolean {
  const verdicts = Object.entries(expect).toSorted(([one], [other]) => compareVersions(one, other))
  const nearest = verdicts.findLast(([version]) => compareVersions(version, release) <= 0) ?? verdicts[0]
  return (verdicts.at(-1)?.[1] ?? 'accepted') === 'accepted' && (nearest?.[1] ?? 'accepted') === 'accepted'
}

function modelExamples(dictionary: Dictionary, entry: Entry, releases: readonly string[], gated: Entry): Section[] {
  const rows = (entry.examples ?? [])
    .filter((example) => works(example, releases.at(-1) ?? ''))
    .map((example) => exampleRow(dictionary, entry, { ...example, expect: undefined }))
  return sectionOf('examples', rowsOn(rows, releases, gated.gate))
}

/** The flags that a command takes from those above it, where its program lets them follow a subcommand. */
function inheritedFlags(dictionary: Dictionary, entry: Entry, releases: readonly string[]): Section[] {
  const [, ...above] = lineage(dictionary, entry)
  if (entry.kind !== 'command' || programIdOf(entry) !== HOST || !(above.at(-1) as Program).flagsAnywhere) return []
  const flags = above.flatMap(({ id }) => dictionary.children(id, 'flag')).filter(({ ends }) => ends !== 'at-once')
  return termSection(
    'general',
    { en: 'General flags', zh: '通用 flag' },
    flags.map((flag) => entryRow(flag, releases)),
  )
}

/** What one of cmddict's commands takes when it launches `launched`. */
function launchSections(dictionary: Dictionary, entry: Entry, launched: Entry, releases: readonly string[]): Section[] {
  const isCommand = launched.kind === 'command' || launched.kind === 'program'
  const words = [entry.id, '[flags]', ...inForce(launched.arguments ?? entry.arguments, releases).map(placeholder)]
  const name = code(launched.kind === 'slash' ? launched.id.replace(' ', ' … ') : launched.id)
  const role = {
    en: `It checks the line against the installed release, then runs ${name}.`,
    zh: `先按已安装的版本检查命令行，再运行 ${name}。`,
  }
  const description = joinTexts([entry.description ?? role, launched.description], '\n\n', '\n\n')
  const companions = [launched, ...(launched.combinations ?? []).flatMap((one) => dictionary.get(one.with) ?? [])]
    .filter(({ kind, parent }) => kind === 'flag' && parent === launched.parent)
    .map((flag) => entryRow(flag, releases))
  const { title } = dictionary.program(programIdOf(launched))
  const flags = isCommand
    ? (sectionsOf(dictionary, launched, releases, ['flags'])[0]?.rows ?? [])
    : rowsOn(companions, releases)
  return [
    ...sectionOf(
      'usage',
      (entry.usage ?? [words.join(' ')]).map((term) => ({ term })),
    ),
    ...sectionOf('description', [{ text: description }]),
    ...sectionsOf(dictionary, launched, releases, ['arguments', 'commands']),
    ...termSection('flags', { en: `Flags of ${title}`, zh: `${title} 的 flag` }, flags),
    ...termSection('options', SECTIONS.options.heading, [
      ...(sectionsOf(dictionary, launched, releases, ['options'])[0]?.rows ?? []),
      ...dictionary.children(LAUNCHER, 'flag').map((flag) => entryRow(flag, releases)),
    ]),
  ]
}

export interface Calling {
  sections: Section[]
  /** The entry that the sections describe: the one that a command of cmddict's launches, or else the entry itself. */
  subject: Entry
  notice?: Text
}

/** Usage, flags and working examples on a target, with no word of what it does not have yet. */
export function callingOf(dictionary: Dictionary, entry: Entry, target: Target | undefined): Calling {
  const subject = (entry.shortFor === undefined ? undefined : dictionary.get(entry.shortFor)) ?? entry
  const { releases, notice } = viewOn(dictionary, subject, targetFor(dictionary, subject, target))
  const own = modelExamples(dictionary, entry, releases, subject)
  const sections = [
    ...(subject === entry
      ? sectionsOf(dictionary, entry, releases, CALLING)
      : launchSections(dictionary, entry, subject, releases)),
    ...inheritedFlags(dictionary, entry, releases),
    ...(own.length > 0 ? own : modelExamples(dictionary, subject, releases, subject)),
  ]
  return { subject, notice, sections: asOf(dictionary, subject, releases.at(-1) ?? '', sections) }
}
