// From paths to findings: list, scan, settle the targets, judge, and leave out what is silenced.
import { lstatSync } from 'node:fs'
import { relative, resolve } from 'node:path'
import { Failure, type Dictionary, type Program } from '@cmddict/core'
import type { ChosenTarget, Configuration } from '@cmddict/sdk'
import { createSurroundings } from './claude/project.ts'
import { judgeData } from './data-rules.ts'
import { findingOf, gapFault, type Finding } from './finding.ts'
import { createCallJudge, type Judged, type Placed } from './judge.ts'
import { linesOf } from './lines.ts'
import { scanPinsAround } from './outer-pins.ts'
import { resolvePins, type Pinned } from './pins.ts'
import { requirementOf, type Demand, type Requirement } from './requirement.ts'
import { scanFiles, type Scanned } from './scan.ts'
import { commentsOf, policyOf, type Policy } from './silence.ts'
import { listFiles, withSlashes, type Listed } from './walk.ts'

export interface LintOptions {
  dictionary: Dictionary
  /** The programs to look for. The summary is about the first. */
  programs: readonly [Program, ...Program[]]
  cwd: string
  configuration?: Configuration
  /** The target that the user stated for the first program, which goes before every pin. */
  target?: ChosenTarget | undefined
}

export interface LintResult {
  program: Program
  target: ChosenTarget
  requires: Requirement
  /** How many files name a program, and how many calls they hold. */
  files: number
  invocations: number
  findings: Finding[]
}

function exists(path: string): boolean {
  try {
    return Boolean(lstatSync(path))
  } catch {
    return false
  }
}

function* listAll(paths: readonly string[], { excluded }: Policy): Generator<Listed> {
  for (const path of paths) yield* listFiles(path, excluded)
}

/** Judges files that were scanned. `others` lend only their pins. */
export function judgeFiles(files: readonly Scanned[], others: readonly Scanned[], options: LintOptions): LintResult {
  const { dictionary, programs, cwd, configuration = {}, target: stated } = options
  const [main] = programs
  const shown = (path: string): string => withSlashes(relative(cwd, path)) || '.'
  const { severityOf } = policyOf(configuration, cwd)
  const pins = new Map<Program, Pinned>()
  const pinsOf = (program: Program): Pinned => {
    const known =
      pins.get(program) ?? resolvePins(program, [...others, ...files], program === main ? stated : undefined, shown)
    pins.set(program, known)
    return known
  }
  const judgeCall = createCallJudge(dictionary)
  const surroundingsOf = createSurroundings()
  const findings: Finding[] = []
  const demands: Demand[] = []
  let invocations = 0

  for (const file of files) {
    const { path, text, harvest } = file
    const lines = linesOf(text)
    const isSilenced = commentsOf(text, lines)
    const own = new Map<string, Finding>()
    const severityFor = ({ code, start, severity }: Placed, span: readonly number[] = []): string =>
      isSilenced(
        code,
        [start, ...span].map((offset) => lines.positionOf(offset).line),
      )
        ? 'off'
        : (severityOf(path, code) ?? severity)
    const report = (fault: Placed, span?: readonly number[], target?: ChosenTarget): boolean => {
      const severity = severityFor(fault, span) as Placed['severity'] | 'off'
      const key = `${fault.start} ${fault.code} ${fault.releases}`
      if (severity === 'off') return false
      if (own.get(key)?.severity !== 'error')
        own.set(key, { ...findingOf(fault, shown(path), text, lines), severity, target })
      return true
    }

    const calls = harvest.calls.flatMap((call) => judgeCall(call, harvest, surroundingsOf(path)))
    invocations += new Set(calls.map(({ span }) => span.join(' '))).size
    for (const judged of [
      ...calls,
      ...harvest.data.flatMap((data): Judged[] => judgeData(dictionary, programs, data)),
    ]) {
      const { program, span, release } = judged
      const target = pinsOf(program).at(file, span[0], release)
      const reported = judged.faults(target).map((fault) => report(fault, span, target))
      const isExcused =
        reported.includes(false) ||
        isSilenced(
          '',
          span.map((offset) => lines.positionOf(offset).line),
        )
      if (program !== main || isExcused || (release ?? 'latest') !== 'latest') continue
      const spotOf: Demand['spotOf'] = (fault) => {
        const { line, column, token } = fault
          ? findingOf(fault, '', text, lines)
          : { ...lines.positionOf(span[0]), token: main.id }
        return { file: shown(path), line, column, token }
      }
      demands.push({ judged, spotOf })
    }
    for (const gap of harvest.gaps) report(gapFault(gap))
    for (const finding of [...own.values()].toSorted(
      (one, other) => one.line - other.line || one.column - other.column,
    )) {
      findings.push(finding)
    }
  }
  const requires = requirementOf(main, demands)
  return { program: main, target: pinsOf(main).overall, requires, files: files.length, invocations, findings }
}

/** Lints files and folders. It throws a Failure if one of them does not exist. */
export async function lint(typed: readonly string[], options: LintOptions): Promise<LintResult> {
  const { programs, cwd, configuration = {}, target } = options
  const missing = typed.find((path) => path === '' || !exists(resolve(cwd, path)))
  if (missing !== undefined) {
    throw new Failure({ en: `There is no file or folder "${missing}".`, zh: `文件或目录“${missing}”不存在。` })
  }
  const paths = (typed.length > 0 ? typed : ['.']).map((path) => resolve(cwd, path))
  const policy = policyOf(configuration, cwd)
  const files = await scanFiles(listAll(paths, policy), programs)
  const calling = paths.find((path) => files[0]?.path.startsWith(withSlashes(path)))
  const others =
    target || calling === undefined ? [] : await scanPinsAround(calling, paths, cwd, policy.excluded, programs)
  return judgeFiles(files, others, options)
}
