// The pins of a repository count even when only a part of it is linted, as in a commit hook.
import { existsSync, statSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import type { Program } from '@cmddict/core'
import { INSTALLER } from './claude/installer.ts'
import { kindOfPath } from './kinds.ts'
import { scanFiles, type Scanned } from './scan.ts'
import { foldersUp, listFiles, withSlashes, type Listed, type Rules } from './walk.ts'

function* pinningFiles(root: string, excluded: Rules): Generator<Listed> {
  for (const file of listFiles(root, excluded)) if (kindOfPath(file.path)?.pinRank !== undefined) yield file
}

/** Scans the files that install a program around `path`, leaving out the `linted` paths, which are scanned already. */
export async function scanPinsAround(
  path: string,
  linted: readonly string[],
  cwd: string,
  excluded: Rules,
  programs: readonly Program[],
): Promise<Scanned[]> {
  const folder = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? path : dirname(path)
  const top = foldersUp(folder).at(-1) ?? folder
  const isRepository = existsSync(join(top, '.git'))
  const root = isRepository || relative(cwd, folder).startsWith('..') ? top : cwd
  if (linted.includes(root)) return []

  const done = new Set(linted.map((one) => `${withSlashes(one)}/`))
  const [way, workflows] = [`${withSlashes(folder)}/`, withSlashes(join(root, '.github/'))]
  // Outside a repository, the folders beside the way down may hold unrelated projects.
  const isAside = (one: string): boolean => !isRepository && !way.startsWith(one) && !one.startsWith(workflows)
  const left: Rules = (one) => (one.endsWith('/') && (done.has(one) || isAside(one))) || excluded(one)
  const installed = [INSTALLER, ...programs.flatMap((program) => program.package ?? [])]
  return scanFiles(pinningFiles(root, left), programs, installed)
}
