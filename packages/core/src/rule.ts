// The rules in an entry: conditions, constraints, and what a release does when one is broken.
import type { Gate, Gated, Kind, Shape } from './entry.ts'
import type { Text } from './text.ts'

export interface Comparison {
  equals?: string[]
  matches?: string
  /** Another flag, which must have the same value. */
  sameAs?: string
}

/** Something that is true or false of a line, or cannot be told. */
export type Condition =
  | { named: string }
  | ({ flag: string } & Comparison)
  | ({ argument: string } & Comparison)
  | { swallowed: string }
  | { argumentAfter: string }
  | { leading: string }
  | { word: string }
  | { wordAfterSeparator: string }
  | { command: string }
  | { context: 'tty' | 'stdin' }
  | { setting: string }
  | { env: string }
  | { all: Condition[] }
  | { any: Condition[] }
  | { not: Condition }
  | { gate: Gate }

export type ValueKind =
  | 'choice'
  | 'number'
  | 'integer'
  | 'uuid'
  | 'file'
  | 'directory'
  | 'path'
  | 'json'
  | 'json-object'
  | 'json-schema'
  | 'input'

/** What each value of a flag, or each word of an argument, must be. */
export interface ValueTest {
  argument?: string
  only?: string
  except?: string
  /** Of a repeated flag, only the last use is tested, even early. */
  last?: boolean
  /** The path that the value stands for, with `{value}` in it. */
  path?: string
  split?: string
  from?: 'file'
  is?: ValueKind
  matches?: string
  above?: number
  atLeast?: number
  atMost?: number
  /** A keyword that a JSON Schema may not use. */
  without?: string
}

export type Verdict = 'accepted' | 'unknown' | 'misread' | 'rejected'
export type Severity = 'error' | 'warning' | 'note'

/** What a release does with a line that breaks a rule. */
export interface Outcome extends Gated {
  when?: Condition
  verdict: Verdict
  severity?: Severity
  /** A key of `errors`, in this entry or one above it. */
  error?: string
  /** What a misread line loses, when that makes it pointless to start. */
  loses?: string
  effect?: Text
}

/** A rule has one of `requires`, `forbids` and `value`. */
export interface Constraint extends Gated {
  id: string
  /** Checked while the line is parsed, so also beside a help flag and before a subcommand. */
  early?: boolean
  when?: Condition
  requires?: Condition
  forbids?: Condition
  value?: ValueTest
  otherwise: Outcome[]
  message: Text
  fix?: Text
}

/** A rule for a file that configures a program. It has one of `parses`, `names`, `shape` and `like`. */
export interface FileRule extends Gated {
  id: string
  /** A pattern for each key on the way to the values that it is about. Without it, it is about the whole file. */
  at?: string[]
  /** It is only about objects that have these fields. */
  where?: Record<string, string>
  parses?: boolean
  /** The last key must name an entry of this kind. */
  names?: Kind
  shape?: Shape
  /** The id of an entry. The value must have the shape of each item of that entry's `input`. */
  like?: string
  otherwise: Outcome[]
  message: Text
  fix?: Text
}

export interface Printed extends Gated {
  text: string
}

export interface ProgramError extends Gated {
  prints: Printed[]
  exit: number
  summary?: Text
  fix?: Text
}

/** The ways in which a line can break the grammar itself. */
export type FaultCode =
  | 'unknown-flag'
  | 'missing-value'
  | 'invalid-choice'
  | 'repeated-flag'
  | 'missing-flag'
  | 'unknown-command'
  | 'missing-command'
  | 'absent-command'
  | 'mistyped-command'
  | 'missing-argument'
  | 'extra-argument'
  | 'absent-slash'
