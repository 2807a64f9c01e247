import type { Dictionary } from './dictionary.ts'
import type { Arity, Entry, Program } from './entry.ts'
import type { Moment } from './gate.ts'
import type { Context, Word } from './line.ts'

/** A word of the line, or the part of it that is a value, as in `--flag=value`. */
export interface Placed {
  index: number
  word: Word
}

/** A word that names an entry, with the name that was typed. */
export interface Mention {
  entry: Entry
  name: string
  index: number
}

export interface GivenFlag extends Mention {
  arity: Arity | undefined
  values: Placed[]
}

/** A word that looks like a flag, and is none of this command's on this release. */
export interface Stranger {
  name: string
  index: number
  command: Entry
  /** The flag, if another release has it. */
  entry: Entry | undefined
}

/** A line as one release reads it. */
export interface ParsedLine {
  /** The program, then each subcommand. */
  commands: Mention[]
  /** The last of them, which is the one that runs. */
  command: Entry
  flags: GivenFlag[]
  /** The words left for the command's arguments. */
  operands: Placed[]
  strangers: Stranger[]
  /** Words whose reading rests on a boundary that is only bracketed. */
  bracketed: Mention[]
  /** The indexes of the unknown words that could be flags. */
  open: number[]
  /** The index of the `--` that ended the flags. */
  separator?: number
}

/** Everything that a rule may ask about: one line, on one release. */
export interface Scene {
  dictionary: Dictionary
  program: Program
  args: readonly Word[]
  context: Context
  moment: Moment
  /** The release is newer than the dictionary. */
  beyond: boolean
  line: ParsedLine
}

export function textOf(word: Word): string {
  return typeof word === 'string' ? word : word.text
}

/** The part at the start of a word that is certain. */
export function knownStart(word: Word): string {
  return typeof word === 'string' ? word : word.prefix
}

export function takesMany(arity: Arity | undefined): boolean {
  return arity === 'many' || arity === 'any'
}

export function needsWord(arity: Arity | undefined): boolean {
  return arity === 'one' || arity === 'many'
}

/** The index of the last word that belongs to a flag. */
export function lastIndexOf(flag: GivenFlag): number {
  return flag.values.at(-1)?.index ?? flag.index
}
