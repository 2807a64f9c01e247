// What extractors yield: calls with positions and context, and pins. None of them judges anything.
import type { Context, Program, Text } from '@cmddict/core'
import type { Traced } from './traced.ts'

export type Streams = Pick<Context, 'tty' | 'stdin'>

/** No terminal and no input, as in a CI job or an image build. */
export const UNATTENDED: Streams = { tty: false, stdin: false }

/** One way in which a call can turn out, given the branches that built its words. */
export interface Reading {
  program: Program
  /** The program's name, then its arguments. */
  words: Traced[]
  streams: Streams
  /** The release or range that the call itself fetches. */
  release?: string
}

export interface Call {
  readings: Reading[]
  /** The words of the readings in which another program runs. */
  foreign: Traced[][]
  /** It runs only after a look at the program's version or help. */
  guarded: boolean
}

/** A release or range that a file installs or depends on. */
export interface Pin {
  program: Program
  release: string
  offset: number
}

/** A file of the program's own, which the rules of that name in its entry judge. */
export interface DataFile {
  program: string
  rules: string
  data: unknown
  /** Where its syntax breaks, if it does. */
  broken?: Traced
  /** The key or item at a path, or the nearest thing above it. */
  find: (path: readonly (string | number)[]) => Traced
}

export interface Harvest {
  programs: readonly Program[]
  /** Matches any text that names one of them. */
  mention: RegExp
  calls: Call[]
  pins: Pin[]
  data: DataFile[]
  /** What could not be read, and so may hide a call. */
  gaps: { offset: number; code: 'syntax-error' | 'too-complex' | 'unreadable'; cause: Text }[]
  /** The stretches of the file that run only after a look at the program's version or help. */
  guards: [start: number, end: number][]
  /** How many more characters may be read as scripts inside other scripts. */
  budget: number
}

/** Where a piece of text runs. */
export interface Place {
  harvest: Harvest
  streams: Streams
  /** How many scripts it is nested in. */
  depth: number
  guarded?: boolean
  /** It is shown to a reader: as `code`, or in a block that may as well hold `prose`. */
  shown?: 'code' | 'prose'
  /** Set while the readings of one call are gathered. */
  call?: Call
}

export type Extractor = (source: Traced, place: Place) => void | Promise<void>

const escaped = (word: string): string => word.replaceAll(/[^\w/@-]/g, '\\$&')

/** The words whose absence from a file proves that it calls none of the programs. */
export function namesOf(programs: readonly Program[]): string[] {
  const names = programs.flatMap((one) => [...one.names.map(({ name }) => name), one.package ?? one.id])
  return [...new Set(names)].filter((name) => !names.some((other) => other !== name && name.includes(other)))
}

export function emptyHarvest(programs: readonly Program[], size: number): Harvest {
  const mention = new RegExp(namesOf(programs).map(escaped).join('|'))
  return { programs, mention, calls: [], pins: [], data: [], gaps: [], guards: [], budget: 200_000 + size * 8 }
}

/** Notes a syntax error in a file that runs. An example in a document need not be whole. */
export function noteSyntaxError({ harvest, shown }: Place, offset: number, cause: string): void {
  if (!shown) harvest.gaps.push({ offset, code: 'syntax-error', cause: { en: cause, zh: cause } })
}
