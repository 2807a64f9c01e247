// What goes into the engine and what comes out.
import type { Severity, Verdict } from './rule.ts'
import type { Text } from './text.ts'

/** A word whose text is not known before the line runs, such as a shell variable. */
export interface OpenWord {
  /** How to show it. */
  text: string
  /** The part at its start that is known. */
  prefix: string
  /** It may stand for any number of words. */
  many: boolean
}

export type Word = string | OpenWord

/** What a path leads to. A file's text is read only on demand. */
export type FileFact = { kind: 'file'; read: () => string } | { kind: 'directory' } | { kind: 'missing' }

/** Where a line runs. Whatever is left out is not known, and a finding that depends on it is only a warning. */
export interface Context {
  /** Its output goes to a terminal. */
  tty?: boolean
  /** Its input is piped or redirected. */
  stdin?: boolean
  /** Without an answer, the path is not judged. */
  file?: (path: string) => FileFact | undefined
  /** Whether one of the program's settings is on. `valueOf` reads a flag of the line, since flags can bring settings. */
  setting?: (name: string, valueOf: (flag: string) => Word | undefined) => boolean | undefined
  /** Whether an environment variable is set. */
  env?: (name: string) => boolean | undefined
  /** Whether the user has a slash command of this name, given with its slash. */
  definesSlash?: (name: string) => boolean
}

export interface Invocation {
  /** The id of a program's entry. */
  program: string
  /** The words after the program's name. */
  args: readonly Word[]
  context: Context
}

/** The releases to judge a line on. */
export interface Target {
  /** A release or a semver range. */
  name: string
  /** The known releases that stand for it, oldest first. Never empty. */
  releases: readonly string[]
  /** It is newer than the dictionary, so a word never seen before may be real. */
  beyond: boolean
  /** Set when `name` is a single release that the dictionary does not list. */
  note?: Text
}

export interface Diagnostic {
  code: string
  severity: Severity
  /** What this finding alone makes of the line. */
  verdict: Verdict
  /** What is wrong. */
  message: Text
  /** What the release will do. */
  effect?: Text
  /** The release's own error text. */
  prints?: string
  fix?: Text
  /** A word that is certain to do the same job in the place of `token`. */
  replacement?: string
  /** What a misread line loses, when that makes it pointless to start. */
  loses?: string
  token: string
  /** The index in `args` of the word at fault, and of the last word that belongs to it. The program's name is -1. */
  index: number
  through: number
  /** The id of the entry that says so. */
  entry: string
  /** The target's releases that it holds for, as a semver range. */
  releases: string
}

export interface Report {
  /** The worst verdict among the target's releases. */
  verdict: Verdict
  /** The releases that accept the line, as a semver range. */
  requires: string
  /** The same releases, one by one. */
  accepting: readonly string[]
  diagnostics: Diagnostic[]
}
