// The sections that say how to call an entry, which help and the pages of cmddict's own commands share.
import {
  compareVersions,
  inForce,
  joinTexts,
  lineage,
  mainName,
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
import { sectionOf, termSection, type Row, type Section, type SectionKey } from './model.ts'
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

/** What a command of cmddict's stands for: the entry that it launches, or its plugin's slash command of the same name. */
export function subjectOf(dictionary: Dictionary, entry: Entry): Entry {
  if (entry.shortFor !== undefined) return dictionary.get(entry.shortFor) ?? entry
  if (entry.parent !== HOST || entry.plugin === undefined) return entry
  const twins = dictionary.names('', 'program').flatMap((id) => dictionary.find(id, 'slash', `/${mainName(entry)}`))
  return twins.find(({ plugin }) => plugin === entry.plugin) ?? entry
}

/** A flag stands among all those of its command, which are too many to list. Those that go with it are shown. */
function flagsBeside(dictionary: Dictionary, flag: Entry, releases: readonly string[]): Row[] {
  const companions = [flag, ...(flag.combinations ?? []).flatMap((one) => dictionary.get(one.with) ?? [])]
  const rows = companions
    .filter(({ kind, parent }) => kind === 'flag' && parent === flag.parent)
    .map((one) => entryRow(one, releases))
  const list = code(`${HOST} show ${flag.parent}`)
  return [
    ...rowsOn(rows, releases),
    { text: { en: `The other flags work too. See ${list}.`, zh: `其他 flag 同样可用，详见 ${list}。` } },
  ]
}

/** What one of cmddict's commands takes when it launches `launched`. */
function launchSections(dictionary: Dictionary, entry: Entry, launched: Entry, releases: readonly string[]): Section[] {
  const isCommand = launched.kind === 'command' || launched.kind === 'program'
  const command = isCommand ? launched : (dictionary.get(launched.parent ?? '') ?? launched)
  const words = [entry.id, '[flags]', ...inForce(command.arguments, releases).map(placeholder)]
  const role = {
    en: `It checks the line against the installed release, then runs ${code(launched.id)}.`,
    zh: `先按已安装的版本检查命令行，再运行 ${code(launched.id)}。`,
  }
  const description = joinTexts([entry.description ?? role, launched.description], '\n\n', '\n\n')
  const { title } = dictionary.program(programIdOf(launched))
  const flags = isCommand
    ? (sectionsOf(dictionary, launched, releases, ['flags'])[0]?.rows ?? [])
    : flagsBeside(dictionary, launched, releases)
  const options = dictionary
    .children(command.id, 'option')
    .filter(({ plugin }) => isCommand || plugin === launched.plugin)
  return [
    ...sectionOf(
      'usage',
      (entry.usage ?? [words.join(' ')]).map((term) => ({ term })),
    ),
    ...sectionOf('description', [{ text: description }]),
    ...sectionsOf(dictionary, command, releases, isCommand ? ['arguments', 'commands'] : ['arguments']),
    ...termSection('flags', { en: `Flags of ${title}`, zh: `${title} 的 flag` }, flags),
    ...optionSection(dictionary, options, launched, releases),
  ]
}

/** A plugin's own options, then those of every launch. */
function optionSection(
  dictionary: Dictionary,
  options: readonly Entry[],
  launched: Entry,
  releases: readonly string[],
): Section[] {
  const rows = [...options, ...dictionary.children(LAUNCHER, 'flag')].map((option) => entryRow(option, releases))
  return sectionOf('options', rowsOn(rows, releases, launched.gate))
}

export interface Calling {
  sections: Section[]
  /** The entry that the sections describe: the one that a command of cmddict's launches, or else the entry itself. */
  subject: Entry
  notice?: Text
}

/** Usage, flags and working examples on a target, with no word of what it does not have yet. */
export function callingOf(dictionary: Dictionary, entry: Entry, target: Target | undefined): Calling {
  const subject = subjectOf(dictionary, entry)
  const { releases, notice } = viewOn(dictionary, subject, targetFor(dictionary, subject, target))
  const own = modelExamples(dictionary, entry, releases, subject)
  const sections = [
    ...(entry.shortFor === undefined
      ? sectionsOf(dictionary, entry, releases, CALLING)
      : launchSections(dictionary, entry, subject, releases)),
    ...(entry.shortFor === undefined && subject !== entry ? optionSection(dictionary, [], subject, releases) : []),
    ...inheritedFlags(dictionary, entry, releases),
    ...(own.length > 0 ? own : modelExamples(dictionary, subject, releases, subject)),
  ]
  return { subject, notice, sections: asOf(dictionary, subject, releases.at(-1) ?? '', sections) }
}
