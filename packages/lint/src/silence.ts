// What users have asked not to hear: ignore comments, and severities by path in the configuration.
import { dirname } from 'node:path'
import type { Severity } from '@cmddict/core'
import type { Configuration, Severities } from '@cmddict/sdk'
import type { Lines } from './lines.ts'
import { rulesOf, type Rules } from './walk.ts'

const COMMENT = /(?:#|\/\/|\/\*|<!--)[ \t]*cmddict-ignore(-file)?(?![\w-])((?:[ \t,]+[a-z][\w-]*)*)/g
const FENCE = /^[\s>]*(`{3,}|~{3,})/

/**
 * Says whether a comment silences a code on any of some lines. Alone on its line, a comment covers the next line that
 * is not blank, or the whole block if that opens a fence. After other text, it covers its own line.
 */
export function commentsOf(text: string, lines: Lines): (code: string, onLines: readonly number[]) => boolean {
  // By line, with 0 for the whole file. An empty list stands for every code.
  const covered = new Map<number, string[][]>()
  const lastLine = text.includes('cmddict-ignore') ? lines.positionOf(text.length).line : 0
  for (const { 1: wholeFile, 2: listed = '', index } of lastLine > 0 ? text.matchAll(COMMENT) : []) {
    const { line, column } = lines.positionOf(index)
    let first = wholeFile ? 0 : line
    if (!wholeFile && /^[\s{]*$/.test(lines.textOf(line).slice(0, Math.min(column - 1, 200)))) {
      do first += 1
      while (first < lastLine && lines.textOf(first).trim() === '')
    }
    const fence = first > line ? FENCE.exec(lines.textOf(first))?.[1] : undefined
    let last = fence ? first + 1 : first
    while (fence && last < lastLine && !FENCE.exec(lines.textOf(last))?.[1]?.startsWith(fence)) last += 1
    const codes = listed.match(/[\w-]+/g) ?? []
    for (let each = first; each <= last; each += 1) covered.set(each, [...(covered.get(each) ?? []).slice(-8), codes])
  }
  return (code, onLines) =>
    [0, ...onLines].some((line) => covered.get(line)?.some((codes) => codes.length === 0 || codes.includes(code)))
}

export interface Policy {
  excluded: Rules
  severityOf: (path: string, code: string) => Severity | 'off' | undefined
}

export function policyOf({ file, lint = {} }: Configuration, cwd: string): Policy {
  const folder = file === undefined ? cwd : dirname(file)
  const overrides = (lint.overrides ?? []).map(({ paths, severity }) => ({ covers: rulesOf(folder, paths), severity }))
  const pick = (table: Severities = {}, code: string): Severity | 'off' | undefined =>
    Object.hasOwn(table, code) ? table[code] : table['*']
  return {
    excluded: lint.ignore ? rulesOf(folder, lint.ignore) : () => undefined,
    severityOf: (path, code) =>
      overrides.reduce(
        (chosen, { covers, severity }) => (covers(path) ? (pick(severity, code) ?? chosen) : chosen),
        pick(lint.severity, code),
      ),
  }
}
