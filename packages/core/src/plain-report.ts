import { fullMessage } from './diagnostic.ts'
import type { Report, Target } from './line.ts'
import type { Severity, Verdict } from './rule.ts'
import type { Lang } from './text.ts'

export interface PlainDiagnostic {
  /** A fault of grammar, such as `unknown-flag`, or the id of an entry's constraint. */
  code: string
  severity: Severity
  /** What is wrong, what to write instead, and what the release will do. */
  message: string
  /** The word at fault, and its index among the arguments. */
  token: string
  index: number
  /** The id of the entry that says so. */
  entry: string
  /** The target's releases that it holds for, as a semver range. */
  releases: string
  /** The advice alone. */
  fix?: string
  /** The release's own error text. */
  prints?: string
}

export interface PlainReport {
  /** The worst verdict among the target's releases. */
  verdict: Verdict
  target: string
  /** The releases that accept the line, as a semver range. `<0.0.0` if none does. */
  requires: string
  diagnostics: PlainDiagnostic[]
}

/** A report in one language, as `check --json` and the library give it. */
export function plainReport({ verdict, requires, diagnostics }: Report, target: Target, lang: Lang): PlainReport {
  return {
    verdict,
    target: target.name,
    requires,
    diagnostics: diagnostics.map((diagnostic) => {
      const { code, severity, token, index, entry, releases, fix, prints } = diagnostic
      return {
        code,
        severity,
        message: fullMessage(diagnostic, lang),
        token,
        index,
        entry,
        releases,
        fix: fix?.[lang],
        prints,
      }
    }),
  }
}
