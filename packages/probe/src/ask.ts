// What every question to a release has in common.
import type { Ran, RunOptions } from './sandbox.ts'

export interface Given extends RunOptions {
  /** Texts by their path in the current folder. They are there for this run only. */
  files?: Record<string, string>
}

/** Runs one release. */
export type Run = (args: readonly string[], given?: Given) => Promise<Ran>

/** Names that no release has. */
export const SENTINEL = 'zz-sentinel'
export const SENTINEL_FLAG = `--${SENTINEL}`

/** What a release says of a thing that it carries, switched off. It refuses the line, so the thing counts as missing. */
export const SWITCHED_OFF = /^'\S+' is not (?:available in this release|enabled)\.|not turned on in this build/

/** All that a run printed. A run that timed out or crashed has said nothing. */
export async function said(run: Run, args: readonly string[], given?: Given): Promise<string | undefined> {
  const { exit, stdout, stderr } = await run(args, given)
  const crashed = exit === null || exit > 2 || (exit !== 0 && /^\s+at .+:\d+:\d+\)?$/m.test(stderr))
  return crashed ? undefined : `${stdout}\n${stderr}`
}

/** An id is the program, a path of subcommands and perhaps a last name that is not one. */
export function wordsOf(id: string): string[] {
  return id.split(' ').slice(1)
}

export function parentOf(id: string): string {
  return id.slice(0, Math.max(id.lastIndexOf(' '), 0))
}

export function nameOf(id: string): string {
  return id.slice(id.lastIndexOf(' ') + 1)
}

/** Whether a name, or an id, is that of a short flag. */
export function isLetter(id: string): boolean {
  return /^-\w/.test(nameOf(id))
}
