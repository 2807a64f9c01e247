import type { Entry } from '@cmddict/core'
import type { Session } from './session.ts'

/** The flags that were given, by their main names. */
export interface Flags {
  has: (name: string) => boolean
  /** The last value, or else the entry's default. */
  value: (name: string) => string | undefined
  values: (name: string) => string[]
}

/** A call of one of cmddict's own commands, already parsed and checked against the command's entry. */
export interface Call {
  session: Session
  command: Entry
  flags: Flags
  /** The words for the command's arguments. */
  args: string[]
  /** The guarded launch of a line, which starts with the program's name. The call's flags become its options. */
  launch: (line: readonly string[]) => Promise<number>
}

/** What a command does. It gives the exit code, and throws a Failure for a wrong call. */
export type Run = (call: Call) => number | Promise<number>

export function printJson({ out }: Session, value: unknown): void {
  // JSON allows these control characters raw, but a terminal would act on them.
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  out.write(`${JSON.stringify(value, undefined, 2).replaceAll(/[\u007f-\u009f]/g, escape)}\n`)
}
