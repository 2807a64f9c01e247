// An entry as the compiler writes it. docs/entries.md describes the YAML, whose shorthands are all expanded here.
import type { Condition, Constraint, FaultCode, FileRule, Outcome, ProgramError, Verdict } from './rule.ts'
import type { Text } from './text.ts'

export type Evidence = 'observed' | 'changelog' | 'docs'

/** Where something starts or stops. With `after`, it is only known to lie after that release and no later than `at`. */
export interface Boundary {
  at: string
  after?: string
  evidence: Evidence
}

/** `since` is the first release with the thing, `until` the first without it. */
export interface Span {
  since?: Boundary
  until?: Boundary
}

/** The releases that have a thing, oldest first. It has several spans if the thing left and came back. */
export type Gate = Span[]

/** Without a gate, a thing exists wherever its owner does. */
export interface Gated {
  gate?: Gate
}

export interface Name extends Gated {
  name: string
}

export interface Choice extends Name {
  summary?: Text
}

/** How many words a flag takes: exactly one, one if it follows, one or more, or any number. */
export type Arity = 'one' | 'optional' | 'many' | 'any'

export interface Value extends Gated {
  name: string
  arity: Arity
}

export interface Default extends Gated {
  value: string
}

export interface Argument extends Gated {
  name: string
  arity: Arity
  summary?: Text
  choices?: Choice[]
  complete?: Completion
  /** A word here that starts with a slash calls a slash command. */
  slash?: boolean
}

/** What a shell offers for a value that has no fixed choices. */
export type Completion = 'file' | 'directory' | 'release' | 'term'

export type JsonType = 'string' | 'number' | 'integer' | 'boolean' | 'array' | 'object' | 'null'

/** The form of a JSON value. Fields that it does not list are allowed. */
export interface Shape {
  type?: JsonType[]
  choices?: Choice[]
  nonEmpty?: boolean
  above?: number
  /** A pattern for each key of an object. */
  keys?: string
  fields?: Field[]
  /** The shape of each item of an array, or each value of an object. */
  each?: Shape
  summary?: Text
}

/** A name is listed once for each form that the field has had. */
export interface Field extends Shape, Gated {
  name: string
  required?: boolean
  /** When a field that is not always there appears. */
  appears?: Text
}

/** Advice for a flag or subcommand that people invent. */
export interface Hint {
  typed: string[]
  fix: Text
}

/** A command line, or a file that `lint` reads. Without `expect` it is accepted by the entry's last release. */
export interface Example {
  run?: string
  file?: string
  text?: string
  summary?: Text
  files?: Record<string, string>
  expect?: Record<string, Verdict>
}

/** A setting or an environment variable. */
export interface Knob extends Name {
  summary: Text
}

/** A change that no gate expresses. */
export interface HistoryNote {
  release: Boundary
  breaking?: boolean
  note: Text
}

export interface Release {
  version: string
  /** The day of publication, as YYYY-MM-DD. */
  date?: string
}

/** An `option` is a flag that cmddict adds to a program's command, and takes out before the launch. */
export type Kind = 'program' | 'command' | 'flag' | 'option' | 'slash' | 'hook'

export interface Entry extends Gated {
  /** The parent's id and the main name: "claude mcp add --scope", "claude /compact", "claude PreToolUse". */
  id: string
  kind: Kind
  /** The id of the command that it belongs to. A program has none. */
  parent?: string
  /** The main name comes first. */
  names: Name[]
  /** The program's own help leaves it out. */
  hidden?: boolean
  /** The package that implements it. */
  plugin?: string
  /** The id of the entry that one of cmddict's commands launches. */
  shortFor?: string
  /** The id of what to use once it is gone. With `renamed`, swapping the names is all that it takes. */
  replacedBy?: string
  renamed?: boolean

  summary: Text
  description?: Text
  usage?: string[]
  combinations?: { with: string; note: Text }[]
  settings?: Knob[]
  environment?: Knob[]
  exits?: { code: number; summary: Text }[]
  useCases?: Text[]
  pitfalls?: Text[]
  history?: HistoryNote[]
  related?: string[]
  sources?: string[]
  examples?: Example[]

  constraints?: Constraint[]
  errors?: Record<string, ProgramError>
  /** The JSON that a flag takes, or that a hook receives. */
  input?: Shape
  output?: Shape

  // Flags and options. One with no value in force takes none.
  value?: Value[]
  choices?: Choice[]
  default?: Default[]
  complete?: Completion
  /** A pattern for the values that belong to it. Any other last value was meant as the command's argument. */
  looksLike?: string
  repeatable?: boolean
  mandatory?: boolean
  /** It prints and exits: `at-once` where it stands, or `after-parsing`, which also forgives unknown flags before it. */
  ends?: 'at-once' | 'after-parsing'
  /** It hands the line on unchecked, so that what would be refused is misread. */
  detaches?: { when?: Condition; effect: Text }

  // Commands and programs.
  arguments?: Argument[]
  /** It may have flags that are not listed. */
  partial?: boolean
  /** It does something of its own although it has subcommands. */
  standalone?: boolean
  /** The only flags that may stand before it, where the program picks it out ahead of its parser. */
  follows?: Name[]
  hints?: Hint[]
  /** The names of its `mandatory` flags, so that a check need not read them all. */
  mandatoryFlags?: string[]
  faults?: Partial<Record<FaultCode, Outcome[]>>

  // Slash commands and hook events.
  terminalOnly?: boolean
  matcher?: Text
  blocks?: boolean
  blocking?: Text
}

export interface Program extends Entry {
  kind: 'program'
  /** The name that people know it by. */
  title: string
  /** Its npm package. */
  package?: string
  /** The arguments that make it print its version. */
  versionArgs: string[]
  install?: Text
  /** Oldest first, never empty. */
  releases: Release[]
  conditions?: Record<string, Condition>
  /** When its subcommands are not recognised, so that their names are plain arguments. */
  hidesCommands?: Condition
  /** When a command's flags are recognised after its subcommand too. */
  flagsAnywhere?: Condition
  /** Words that the parser would refuse, but that the program takes out first while a condition holds. */
  readAhead?: { word: string; when: Condition }[]
  /** The rules for each kind of file that configures it. */
  files?: Record<string, FileRule[]>
}
