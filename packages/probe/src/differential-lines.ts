// Makes valid and nearly valid lines from the dictionary: examples, joined at random and then spoilt in one place.
import {
  type Dictionary,
  type Entry,
  holds,
  lastIndexOf,
  lastRelease,
  programIdOf,
  read,
  readTypedLine,
  type Word,
} from '@cmddict/core'

export interface Line {
  args: string[]
  /** The files that it needs in its folder, by path. */
  files: Record<string, string>
}

/** Some flags with their values, and the words that stand before and after them in an example. */
interface Phrase {
  entry: Entry
  command: Entry
  path: string[]
  flags: string[][]
  operands: string[]
  files: Line['files']
}

interface Dice {
  chance: (share: number) => boolean
  below: (limit: number) => number
  pick: <T>(items: readonly T[]) => T
}

const PROMPT = 'Say hello'
const ODD_VALUES = ['', 'nope', '0', '-1', '2.5', '12', '{}', '{x', 'two words', 'missing.json', '.', 'TEXT']
/** Commands that wait for a person, reach for a host or change the installation. They are only asked for their help. */
const UNENDING =
  /^claude (attach|auth login|daemon|doctor|gateway|import|install|migrate|remote|respawn|sandbox|self-hosted|setup-token|update)|mcp (serve|login)|marketplace add|eval|-claude-desktop/

/** Park and Miller's generator, which is plenty for choosing among a few hundred things. */
function diceFrom(seed: string): Dice {
  let state = 1
  for (const byte of Buffer.from(seed)) state = ((state * 257 + byte) % 2_147_483_646) + 1
  const next = (): number => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647
  const below = (limit: number): number => Math.floor(next() * limit)
  return { below, chance: (share) => next() < share, pick: (items) => items[below(items.length)] as (typeof items)[0] }
}

function phrasesOf(dictionary: Dictionary, entry: Entry): Phrase[] {
  const release = lastRelease(entry, dictionary.program(programIdOf(entry)))
  return (entry.examples ?? []).flatMap(({ run = '', files = {} }) => {
    const invocation = readTypedLine(dictionary, run.replaceAll(/(?<=:\/\/)[\w.-]+/g, '127.0.0.1'))
    if (invocation?.program !== programIdOf(entry) || release === undefined) return []
    const args = invocation.args.filter((word: Word) => typeof word === 'string')
    if (args.length < invocation.args.length) return []
    const {
      command,
      commands,
      flags,
      operands,
      separator = args.length,
      strangers,
    } = read(dictionary, invocation, release).line
    if (strangers.length > 0) return []
    return {
      entry,
      command,
      path: commands.slice(1).map(({ name }) => name),
      flags: flags
        .filter((flag) => flag.entry.parent === command.id && flag.entry.id !== 'claude --print')
        .map((flag) => args.slice(flag.index, lastIndexOf(flag) + 1)),
      operands: [
        ...args.filter((_, at) => at < separator && operands.some(({ index }) => index === at)),
        ...args.slice(separator),
      ],
      files,
    }
  })
}

function misspell(word: string, { below, pick }: Dice): string {
  const at = word.length - 1 - below(Math.ceil(word.length / 2))
  const [start, letter, end] = [word.slice(0, at), word.charAt(at), word.slice(at + 1)]
  return start + pick(['', letter + letter, letter.toUpperCase()]) + end
}

/** A line as groups of words that belong together, with one of the slips that people make. */
function spoil(groups: string[][], dice: Dice, strays: string[]): string[][] {
  const { below, pick } = dice
  const at = below(groups.length)
  const [first = '', ...values] = groups[at] ?? []
  const others = groups.toSpliced(at, 1)
  const replaced = (...words: string[]): string[][] => groups.with(at, words)
  const inserted = (...words: string[]): string[][] => groups.toSpliced(below(groups.length + 1), 0, words)
  const withValue = groups.findLastIndex((group) => group.length > 1 && group[0] !== '--')
  const oddValue = (): string[][] =>
    withValue === -1 ? others : groups.with(withValue, [groups[withValue]?.[0] ?? '', pick(ODD_VALUES)])
  return pick([
    oddValue,
    oddValue,
    () => others,
    () => replaced(first),
    () => replaced(misspell(first, dice), ...values),
    () => replaced(`${first}=${values[0] ?? 'true'}`, ...values.slice(1)),
    () => others.toSpliced(below(groups.length), 0, [first, ...values]),
    () => [...groups.filter(([word]) => word?.startsWith('-')), ...groups.filter(([word]) => !word?.startsWith('-'))],
    () => inserted(first, ...values),
    () => inserted(pick(strays)),
    () => inserted(pick(['extra', '--', '--help'])),
  ])()
}

/** The same seed, release and dictionary give the same lines. */
export function generateLines(dictionary: Dictionary, release: string, seed: string, count: number): Line[] {
  const dice = diceFrom(`${seed} ${release} `)
  const { below, chance, pick } = dice
  const program = dictionary.program('claude')
  const phrases = dictionary
    .all()
    .filter((entry) => programIdOf(entry) === program.id && ['command', 'flag'].includes(entry.kind))
    .toSorted((one, other) => Number(one.id > other.id) - Number(one.id < other.id))
    .flatMap((entry) => phrasesOf(dictionary, entry))
  const strays = [
    ...(program.hints ?? []).flatMap(({ typed }) => typed),
    ...dictionary.names(program.id, 'flag').toSorted(),
  ]

  /** Most phrases are of things that the release has. */
  function choose(fits: (phrase: Phrase) => boolean): Phrase {
    const fitting = phrases.filter(fits)
    const present = fitting.filter(({ entry, command }) => holds(entry, release) && holds(command, release))
    return pick(present.length > 0 && chance(0.9) ? present : fitting)
  }

  /** An alias or another choice may stand in for the one in the example. */
  function vary(command: Entry, [name = '', ...values]: string[]): string[] {
    const [flag] = dictionary.find(command.id, 'flag', name)
    if (!flag) return [name, ...values]
    return [
      pick(flag.names).name,
      ...(flag.choices && values.length === 1 && chance(0.5) ? [pick(flag.choices).name] : values),
    ]
  }

  return Array.from({ length: count }, () => {
    const session = chance(0.7)
    const base = choose(({ command }) => (command === program) === session)
    const { command, path } = base
    const joined = [
      base,
      ...Array.from({ length: below(session ? 3 : 2) }, () => choose((one) => one.command === command)),
    ]
    const flags = [
      ...new Map(joined.flatMap((one) => one.flags).map((flag) => [flag[0], vary(command, flag)])).values(),
    ]
    const cut = base.operands.includes('--') ? base.operands.indexOf('--') : base.operands.length
    const groups = session
      ? [...(chance(0.9) ? [['-p']] : []), [PROMPT], ...flags]
      : [...[...path, ...base.operands.slice(0, cut)].map((word) => [word]), ...flags, base.operands.slice(cut)]
    const whole = groups.filter((group) => group.length > 0)
    const args = (chance(0.5) ? spoil(whole, dice, strays) : whole).flat()
    return {
      args: UNENDING.test(command.id)
        ? args.toSpliced(args.includes('--') ? args.indexOf('--') : args.length, 0, '--help')
        : args,
      files: Object.fromEntries(joined.flatMap(({ files }) => Object.entries(files))),
    }
  })
}
