// cmddict as a library, for tools that start Claude Code. docs/library.md describes it.
import { claudeContext, PROGRAM_ID } from '@cmddict/claude/context'
import { openIndex } from '@cmddict/compiler/index-file'
import * as core from '@cmddict/core'
import type { Dictionary, Entry, Lang, PlainReport, Release } from '@cmddict/core'
import { findInstalled } from '@cmddict/sdk/installed'
import { localContext } from '@cmddict/sdk/local-context'
import { PRODUCT_INDEX, userFolder } from './folders.ts'

export type { Entry, Lang, PlainDiagnostic as Diagnostic, PlainReport as Report, Release, Verdict } from '@cmddict/core'

export interface CheckOptions {
  /** A release, a semver range, or `latest` (the default), which is the newest release in the dictionary. */
  target?: string
  /** Whether the output goes to a terminal. Left out, a finding that depends on it is only a warning. */
  tty?: boolean
  /** Whether input is piped in. Left out, a finding that depends on it is only a warning. */
  stdin?: boolean
  /** The folder that it runs in. Left out, no file, setting or environment variable is read. */
  cwd?: string
  /** The language of the messages. English by default. */
  lang?: Lang
}

let opened: Dictionary | undefined

function dictionary(): Dictionary {
  return (opened ??= core.createDictionary([openIndex(PRODUCT_INDEX)]))
}

/**
 * Judges the arguments that would follow `claude`. Nothing is run.
 * @throws if `target` is neither a release nor a range.
 */
export function check(
  args: readonly string[],
  { target = 'latest', tty, stdin, cwd, lang = 'en' }: CheckOptions = {},
): PlainReport {
  if (!Array.isArray(args) || args.some((word) => typeof word !== 'string'))
    throw new TypeError('args must be an array of strings')
  const releases = core.parseTarget(dictionary().program(PROGRAM_ID), target)
  const local = cwd === undefined ? {} : { ...localContext(cwd, process.env), ...claudeContext(cwd, process.env) }
  const report = core.check(dictionary(), { program: PROGRAM_ID, args, context: { ...local, tty, stdin } }, releases)
  return core.plainReport(report, releases, lang)
}

/** False if some release of the target would refuse or misread the arguments. Where the dictionary cannot tell, true. */
export function accepts(args: readonly string[], target: string, options: Omit<CheckOptions, 'target'> = {}): boolean {
  return !core.fails(check(args, { ...options, target }).verdict)
}

/** The release of CMDDICT_CLAUDE_BIN, or else of `claude` on PATH. Undefined if there is none, or it gives no version. */
export async function installedRelease(
  env: Record<string, string | undefined> = process.env,
): Promise<string | undefined> {
  return (await findInstalled(dictionary().program(PROGRAM_ID), env, userFolder('cache', env))).found?.version
}

/** An entry by its id, such as `claude mcp add`. */
export function entry(id: string): Entry | undefined {
  return structuredClone(dictionary().get(id))
}

/** Every release in the dictionary, oldest first. */
export function releases(): Release[] {
  return structuredClone(dictionary().program(PROGRAM_ID).releases)
}
