import {
  inForce,
  intersectGates,
  mainName,
  programIdOf,
  type Dictionary,
  type Entry,
  type Gate,
  type Knob,
  type Text,
} from '@cmddict/core'
import { historyOf } from '../history/changes.ts'
import { code } from '../markup.ts'
import { gateText, KIND_NAMES, titleOf } from '../wording.ts'
import { exampleRow } from './example-rows.ts'
import { historyRows } from './history-rows.ts'
import { SECTIONS, sectionOf, type Page, type Row, type Section, type SectionKey } from './model.ts'
import { argumentRow, choiceRows, entryRow, shapeRows, sortedByName, traitTags } from './part-rows.ts'
import { constraintRows, errorRows } from './rule-rows.ts'
import { usageOf } from './synopsis.ts'

const textRows = (...texts: (Text | undefined)[]): Row[] => texts.flatMap((text) => (text ? [{ text }] : []))
const knobRow = ({ name, gate, summary }: Knob): Row => ({ term: name, gate, text: summary })

/** The options that cmddict adds to a command, or to the lines that have a flag or a slash command. */
export function optionsOf(dictionary: Dictionary, entry: Entry): Entry[] {
  if (entry.kind === 'program' || entry.kind === 'command') return dictionary.children(entry.id, 'option')
  if (entry.plugin === undefined || entry.kind === 'option') return []
  return dictionary.children(entry.parent ?? '', 'option').filter(({ related }) => related?.includes(entry.id))
}

function blockingText({ blocks, blocking }: Entry): Text | undefined {
  if (blocking || blocks === undefined) return blocking
  return blocks
    ? { en: 'A hook can block it.', zh: 'hook 可以阻止它。' }
    : { en: 'No hook can block it.', zh: 'hook 无法阻止它。' }
}

function rowMakers(dictionary: Dictionary, entry: Entry, releases: readonly string[]): Record<SectionKey, () => Row[]> {
  const entryRows = (entries: Entry[]): Row[] => entries.map((one) => entryRow(one, releases))
  const linkRow = (id: string, text?: Text): Row => {
    const other = dictionary.get(id)
    // The releases of one program say nothing of another's entries.
    const gate = other && programIdOf(other) === programIdOf(entry) ? other.gate : undefined
    return { term: other ? titleOf(other) : id, link: id, gate, text: text ?? other?.summary }
  }
  const { replacedBy, shortFor, related = [] } = entry
  return {
    description: () => textRows(entry.description),
    usage: () => usageOf(dictionary, entry, releases).map((term) => ({ term })),
    arguments: () => (entry.arguments ?? []).map((argument) => argumentRow(argument, releases)),
    values: () => choiceRows(entry.choices),
    commands: () => entryRows(sortedByName(dictionary.children(entry.id, 'command'))),
    flags: () =>
      entryRows((entry.kind === 'program' ? sortedByName : Array.from<Entry>)(dictionary.children(entry.id, 'flag'))),
    options: () => entryRows(optionsOf(dictionary, entry)),
    matcher: () => textRows(entry.matcher),
    blocking: () => textRows(blockingText(entry)),
    input: () => shapeRows(entry.input, entry.kind === 'hook' ? 'received' : 'written', releases),
    output: () => shapeRows(entry.output, entry.kind === 'hook' ? 'written' : 'received', releases),
    combinations: () => (entry.combinations ?? []).map((one) => linkRow(one.with, one.note)),
    settings: () => (entry.settings ?? []).map(knobRow),
    environment: () => (entry.environment ?? []).map(knobRow),
    constraints: () => constraintRows(dictionary, entry, releases),
    errors: () => errorRows(entry, releases),
    exits: () => (entry.exits ?? []).map((exit) => ({ term: String(exit.code), text: exit.summary })),
    examples: () => (entry.examples ?? []).map((example) => exampleRow(dictionary, entry, example)),
    useCases: () => textRows(...(entry.useCases ?? [])),
    pitfalls: () => textRows(...(entry.pitfalls ?? [])),
    history: () => historyRows(historyOf(dictionary, entry, entry.kind === 'command' ? 1 : 0), entry.id),
    related: () => [...new Set([replacedBy ?? [], shortFor ?? [], related].flat())].map((id) => linkRow(id)),
    sources: () => (entry.sources ?? []).map((url) => ({ term: url, url })),
  }
}

/** Keeps the rows that some of the releases have, and drops each gate that takes nothing away from the one above it. */
export function rowsOn(rows: readonly Row[], releases: readonly string[], above?: Gate): Row[] {
  const edges = (gate: Gate | undefined): string => gateText(gate).en
  return inForce(rows, releases).map((row) => ({
    ...row,
    gate: edges(intersectGates(row.gate, above)) === edges(above) ? undefined : row.gate,
    rows: row.rows && rowsOn(row.rows, releases, row.gate ?? above),
  }))
}

export function allReleases(dictionary: Dictionary, entry: Entry): string[] {
  return dictionary.program(programIdOf(entry)).releases.map(({ version }) => version)
}

/** Those of the named sections that have something to say on the releases. */
export function sectionsOf(
  dictionary: Dictionary,
  entry: Entry,
  releases: readonly string[],
  keys: readonly SectionKey[],
): Section[] {
  const makers = rowMakers(dictionary, entry, releases)
  return keys.flatMap((key) => sectionOf(key, rowsOn(makers[key](), releases, entry.gate)))
}

export function tagsOf(entry: Entry, releases: readonly string[]): Text[] {
  const aliases = inForce(entry.names, releases)
    .filter(({ name }) => name !== mainName(entry))
    .map(({ name }) => code(name))
  return [
    KIND_NAMES[entry.kind],
    ...(aliases.length > 0 ? [{ en: `also ${aliases.join(', ')}`, zh: `别名 ${aliases.join('、')}` }] : []),
    ...(entry.gate ? [gateText(entry.gate)] : []),
    ...traitTags(entry, releases),
    ...(entry.plugin === undefined ? [] : [{ en: `run by ${entry.plugin}`, zh: `由 ${entry.plugin} 运行` }]),
  ]
}

/** All that the dictionary knows of an entry. With `releases`, only the rows that some of them have. */
export function pageOf(
  dictionary: Dictionary,
  entry: Entry,
  releases: readonly string[] = allReleases(dictionary, entry),
): Page {
  const sections = sectionsOf(dictionary, entry, releases, Object.keys(SECTIONS) as SectionKey[])
  return { entry, title: titleOf(entry), summary: entry.summary, tags: tagsOf(entry, releases), sections }
}
