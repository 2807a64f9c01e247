// The argv grammar, which is that of commander's `parseOptions`.
import { evaluate } from './condition.ts'
import type { Entry, Kind } from './entry.ts'
import type { Word } from './line.ts'
import { knownStart, needsWord, takesMany, type GivenFlag, type Mention, type Scene } from './scene.ts'
import { and, some, type Truth } from './truth.ts'

export type Stage = Omit<Scene, 'line'>

/** Finds a flag that is not the program's own, such as an option of cmddict's. */
export type ForeignFlag = (command: Entry, name: string) => Entry | undefined

interface Match {
  entry: Entry
  present: Truth
}

/** The entry that goes by a name on this release or, failing that, on any other. */
export function lookUp({ dictionary, moment }: Stage, parent: Entry, kind: Kind, name: string): Match | undefined {
  let best: Match | undefined
  for (const entry of dictionary.find(parent.id, kind, name)) {
    const named = some(entry.names, (alias) => alias.name === name && moment.has(alias))
    const present = and(moment.has(entry), named)
    if (present === true) return { entry, present }
    if (best === undefined || best.present === false) best = { entry, present }
  }
  return best
}

function lookUpFlag(scene: Scene, name: string, foreign?: ForeignFlag): Match | undefined {
  const { program, line } = scene
  const own = lookUp(scene, line.command, 'flag', name)
  if (own?.present) return own
  for (const { entry: above } of line.commands.slice(0, -1)) {
    const match = lookUp(scene, above, 'flag', name)
    if (!match?.present) continue
    if (match.entry.ends === 'after-parsing') return match
    const anywhere = program.flagsAnywhere ? evaluate(program.flagsAnywhere, scene) : false
    if (anywhere) return { entry: match.entry, present: and(match.present, anywhere) }
  }
  const entry = own ? undefined : foreign?.(line.command, name)
  return entry ? { entry, present: true } : own
}

function looksLikeFlag(word: Word): boolean {
  return knownStart(word).startsWith('-') && word !== '-'
}

function withoutStart(word: Word, length: number): Word {
  if (typeof word === 'string') return word.slice(length)
  return { ...word, text: word.text.slice(length), prefix: word.prefix.slice(length) }
}

/** Records a flag, and gives it back so that its values can be read even if this release lacks it. */
function record(scene: Scene, { entry, present }: Match, name: string, index: number): GivenFlag {
  const { line, moment } = scene
  const value = present ? entry.value?.find((form) => moment.has(form) !== false) : entry.value?.at(-1)
  const flag: GivenFlag = { entry, name, index, arity: value?.arity, values: [] }
  if (present) line.flags.push(flag)
  else line.strangers.push({ name, index, command: line.command, entry })
  if (present && (present !== true || (value && moment.has(value) !== true))) line.bracketed.push(flag)
  return flag
}

/** Reads one word that starts with a dash. Gives back the flag that may take the following words, if there is one. */
function readFlagWord(scene: Scene, word: Word, index: number, foreign?: ForeignFlag): GivenFlag | undefined {
  const { line } = scene
  const start = knownStart(word)
  const stranger = (name: string): undefined => {
    if (typeof word === 'string' || name.includes('='))
      line.strangers.push({ name, index, command: line.command, entry: undefined })
    else line.open.push(index)
    return undefined
  }

  const whole = typeof word === 'string' ? lookUpFlag(scene, word, foreign) : undefined
  if (whole && !inReach(scene, whole.entry, index)) return stranger(start)
  if (whole) return record(scene, whole, start, index)

  if (start.startsWith('--')) {
    const cut = start.indexOf('=')
    const match = cut > 2 ? lookUpFlag(scene, start.slice(0, cut), foreign) : undefined
    if (!match) return stranger(start)
    const flag = record(scene, match, start.slice(0, cut), index)
    flag.values.push({ index, word: withoutStart(word, cut + 1) })
    if (flag.arity !== undefined || !match.present) return undefined
    line.flags.pop()
    return stranger(start)
  }

  // Short flags run together, until one of them takes the rest as its value.
  let flag: GivenFlag | undefined
  for (let at = 1; at < start.length; at += 1) {
    const name = `-${start[at]}`
    const match = lookUpFlag(scene, name)
    if (!match) return stranger(`-${start.slice(at)}`)
    flag = record(scene, match, name, index)
    if (!match.present) return undefined
    const rest = withoutStart(word, at + 1)
    if (flag.arity !== undefined && rest !== '') return void flag.values.push({ index, word: rest })
  }
  return typeof word === 'string' ? flag : stranger(start)
}

/** Gives a flag the words that follow it, and returns the index of the next free word. */
function readValues({ args, line }: Scene, flag: GivenFlag): number {
  // A flag that the release lacks is given the value that was meant for it, but never another flag.
  const insists = needsWord(flag.arity) && line.flags.at(-1) === flag
  let index = flag.index + 1
  for (let word = args[index]; flag.arity !== undefined && word !== undefined; word = args[++index]) {
    const needed = flag.values.length === 0 && insists
    if (!needed && (looksLikeFlag(word) || (flag.values.length > 0 && !takesMany(flag.arity)))) break
    flag.values.push({ index, word })
    if (typeof word !== 'string' && (word.many || (flag.values.length > 1 && word.prefix === ''))) line.open.push(index)
  }
  return index
}

export function commandsHidden(scene: Scene): Truth {
  const { program, line } = scene
  return line.command === program && program.hidesCommands ? evaluate(program.hidesCommands, scene) : false
}

/** Whether the words before a command or flag are all ones that it may follow. */
function inReach({ args, moment }: Scene, { follows }: Entry, index: number): boolean {
  if (!follows) return true
  return args.slice(0, index).every((word) => follows.some((flag) => flag.name === word && moment.has(flag) !== false))
}

function enterCommand(scene: Scene, name: string, index: number): boolean {
  const { line } = scene
  const match = line.operands.length === 0 ? lookUp(scene, line.command, 'command', name) : undefined
  const hidden = match?.present && inReach(scene, match.entry, index) ? commandsHidden(scene) : true
  if (!match || hidden === true) return false
  const mention: Mention = { entry: match.entry, name, index }
  line.commands.push(mention)
  line.command = match.entry
  if (match.present !== true || hidden === 'bracket') line.bracketed.push(mention)
  return true
}

/**
 * A single unknown word that is all that a command has for its argument is taken to be that argument. Were it a flag,
 * the argument would be missing, unless it comes on standard input.
 */
function settleLoneOperand(scene: Scene): void {
  const { line, context } = scene
  const [operand, ...others] = line.operands
  if (!operand || others.length > 0 || context.stdin === true || !line.command.arguments) return
  if (typeof operand.word === 'string' || operand.word.many || line.open.length !== 1) return
  if (line.open[0] === operand.index && commandsHidden(scene) === true) line.open.pop()
}

export function parse(stage: Stage, foreign?: ForeignFlag): Scene {
  const { program, args } = stage
  const commands = [{ entry: program, name: program.id, index: -1 }]
  const scene: Scene = {
    ...stage,
    line: { commands, command: program, flags: [], operands: [], strangers: [], bracketed: [], open: [] },
  }
  const { line } = scene
  let index = 0
  for (let word = args[index]; word !== undefined; word = args[index]) {
    const flagsEnded = line.separator !== undefined
    let flag: GivenFlag | undefined
    if (word === '--' && !flagsEnded) line.separator = index
    else if (looksLikeFlag(word) && !flagsEnded) flag = readFlagWord(scene, word, index, foreign)
    else if (typeof word !== 'string' || !enterCommand(scene, word, index)) {
      line.operands.push({ index, word })
      if (typeof word !== 'string' && (word.many || (word.prefix === '' && !flagsEnded))) line.open.push(index)
    }
    index = flag ? readValues(scene, flag) : index + 1
  }
  settleLoneOperand(scene)
  return scene
}
