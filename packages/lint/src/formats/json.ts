import { fullMessage, joinTexts, type Lang } from '@cmddict/core'
import type { Finding } from '../finding.ts'
import { isFixable } from '../fix.ts'
import type { LintResult } from '../lint.ts'
import { targetNote } from './text.ts'

/** A finding as one text, for the formats that have a single message. */
export function messageOf(finding: Finding, result: LintResult, lang: Lang): string {
  const message = joinTexts([finding.message, targetNote(finding, result)])
  return fullMessage({ ...finding, message }, lang)
}

export function jsonReport(result: LintResult, lang: Lang): object {
  const { target, requires, files, invocations, findings } = result
  return {
    target: target.name,
    targetSource: target.source[lang],
    requires: requires.range,
    requiredBy: { lower: requires.lower, upper: requires.upper },
    files,
    invocations,
    diagnostics: findings.map((finding) => {
      const { file, line, column, endColumn, token, code, severity, entry, releases } = finding
      return {
        file,
        line,
        column,
        endColumn,
        token,
        code,
        severity,
        message: messageOf(finding, result, lang),
        ...(finding.target && { entry, releases, target: finding.target.name }),
        replacement: isFixable(finding) ? finding.replacement : undefined,
      }
    }),
  }
}
