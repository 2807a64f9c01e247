import {
  intersectGates,
  joinTexts,
  lastRelease,
  newestRelease,
  programIdOf,
  read,
  readTypedLine,
  verbatim,
  type Dictionary,
  type Entry,
  type Example,
  type Gate,
  type Gated,
  type Invocation,
  type Mention,
} from '@cmddict/core'
import { code } from '../markup.ts'
import { VERDICT_NAMES } from '../wording.ts'
import type { Row } from './model.ts'

function named({ entry, name }: Mention): Gated[] {
  return [entry, ...entry.names.filter((alias) => alias.name === name).slice(0, 1)]
}

function gateOfCall(dictionary: Dictionary, entry: Entry, invocation: Invocation): Gate | undefined {
  const program = dictionary.program(invocation.program)
  const release = (program.id === programIdOf(entry) && lastRelease(entry, program)) || newestRelease(program)
  const foreign = ({ id }: Entry, name: string): Entry | undefined => dictionary.find(id, 'option', name)[0]
  const { command, commands, flags, strangers } = read(dictionary, invocation, release, { foreign }).line
  if (command.shortFor !== undefined) {
    const [launched = '', ...path] = command.shortFor.split(' ')
    const args = [...path, ...invocation.args.slice((commands.at(-1)?.index ?? 0) + 1)]
    if (launched !== program.id) return gateOfCall(dictionary, entry, { ...invocation, program: launched, args })
  }
  const used = [
    ...[...commands, ...flags].flatMap(named),
    ...flags.flatMap(({ entry: { choices = [] }, values }) =>
      choices.filter(({ name }) => values.some(({ word }) => word === name)),
    ),
    ...strangers.flatMap((stranger) => stranger.entry ?? []),
  ]
  return used.reduce<Gate | undefined>((gate, thing) => intersectGates(gate, thing.gate), undefined)
}

/** The releases that have every command, flag and choice of a typed line. The line is read as `entry` would have it. */
export function gateOfLine(dictionary: Dictionary, entry: Entry, typed: string): Gate | undefined {
  const invocation = readTypedLine(dictionary, typed)
  return invocation && gateOfCall(dictionary, entry, invocation)
}

export function exampleRow(dictionary: Dictionary, entry: Entry, { run, file, text, summary, expect }: Example): Row {
  const verdicts = Object.entries(expect ?? {}).map(([release, verdict]) =>
    joinTexts([verbatim(release), VERDICT_NAMES[verdict]], ' ', ' '),
  )
  return {
    term: (run ?? text ?? '').trimEnd(),
    text: summary,
    tags: [...(file === undefined ? [] : [verbatim(code(file))]), ...verdicts],
    gate: run === undefined ? undefined : gateOfLine(dictionary, entry, run),
  }
}
