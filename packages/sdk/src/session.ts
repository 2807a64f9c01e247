import type { Context, Dictionary, Lang, Program, Severity, Target, Text } from '@cmddict/core'

/** How to write for one stream. */
export interface Style {
  lang: Lang
  colour: boolean
  /** In terminal columns. */
  width: number
}

export interface Output extends Style {
  isTerminal: boolean
  /** Writes the text as it is. */
  write: (text: string) => void
}

export type Severities = Record<string, Severity | 'off'>

export interface Configuration {
  /** The file that it came from. Its paths and patterns are relative to that file's folder. */
  file?: string
  target?: string
  lang?: Lang
  entries?: string[]
  lint?: { ignore?: string[]; severity?: Severities; overrides?: { paths: string[]; severity: Severities }[] }
}

export type TargetOrigin = 'flag' | 'environment' | 'configuration' | 'installed' | 'pin' | 'dictionary'

export interface ChosenTarget extends Target {
  origin: TargetOrigin
  /** Where it came from, in words: "from CMDDICT_TARGET". */
  source: Text
}

/** What the host gives every command and plugin. */
export interface Session {
  dictionary: Dictionary
  /** The program that `list`, `show` and the like speak of when none is named. */
  program: Program
  lang: Lang
  configuration: Configuration
  cwd: string
  env: NodeJS.ProcessEnv
  /** cmddict's own version. */
  version: string
  cacheDir: string
  out: Output
  err: Output
  /** Tells the user something on standard error. */
  notify: (text: Text, severity?: Severity) => void
  /** The target that the user stated with the flag, the environment or the configuration, if any. */
  statedTarget: (program: Program) => Promise<ChosenTarget | undefined>
  /** The stated target, or else the installed release, or else the dictionary's newest. */
  target: (program: Program) => Promise<ChosenTarget>
  /** The files, settings and environment that a line would meet in the current folder. */
  context: (program: Program, streams: Pick<Context, 'tty' | 'stdin'>) => Context
}
