import type { Wording } from './advice.ts'
import { evaluate } from './condition.ts'
import type { Entry } from './entry.ts'
import type { FaultCode, Outcome, Severity, Verdict } from './rule.ts'
import type { Scene } from './scene.ts'
import { and, type Doubt, type Truth } from './truth.ts'

/** A rule that a line may break, and the word at fault. */
export interface Breach {
  code: string
  entry: Entry
  token: string
  index: number
  through?: number
  value?: string
  /** Worded only if it is shown, because a suggestion is slow to find. */
  word: () => Wording
}

/** A breach, with what one release makes of it. */
export interface Finding extends Breach {
  verdict: Verdict
  severity: Severity
  outcome: Outcome
  doubt?: Doubt
  error?: { prints: string | undefined; exit: number; fix: Wording['fix'] }
}

export const SEVERITIES: Record<Verdict, Severity> = {
  rejected: 'error',
  misread: 'error',
  unknown: 'note',
  accepted: 'warning',
}

const DEFAULT_FAULTS: Partial<Record<FaultCode, Outcome[]>> = {
  'absent-command': [{ verdict: 'misread', loses: 'subcommand' }],
  'absent-slash': [{ verdict: 'misread', loses: 'prompt' }],
  'mistyped-command': [],
  'repeated-flag': [{ verdict: 'accepted' }],
}

export const UNKNOWN: Outcome[] = [{ verdict: 'unknown' }]

/** The commands of the line, from the one that runs up to the program. */
function commandsUp({ line }: Scene): Entry[] {
  return line.commands.map(({ entry }) => entry).toReversed()
}

/** An outcome whose condition is undecided is passed over for a later one, but a bracket leaves the verdict open. */
function chooseOutcome(outcomes: readonly Outcome[], scene: Scene): { outcome: Outcome; applies: Truth } | undefined {
  let undecided: { outcome: Outcome; applies: Truth } | undefined
  for (const outcome of outcomes) {
    const when = outcome.when ? evaluate(outcome.when, scene) : true
    const applies = when === false ? false : and(when, scene.moment.has(outcome))
    if (applies === true || applies === 'bracket') return { outcome, applies }
    if (applies !== false) undecided ??= { outcome, applies }
  }
  return undecided
}

function errorOf(outcome: Outcome, entry: Entry, scene: Scene): Finding['error'] {
  const { error: key } = outcome
  const error =
    key === undefined ? undefined : [entry, ...commandsUp(scene)].find(({ errors }) => errors?.[key])?.errors?.[key]
  if (!error) return undefined
  return {
    prints: error.prints.find((form) => scene.moment.has(form) !== false)?.text,
    exit: error.exit,
    fix: error.fix,
  }
}

/** Turns a breach into a finding, or into none if the release lets it pass or an unknown word could mend it. */
export function decide(scene: Scene, breach: Breach, outcomes: readonly Outcome[], broken: Truth = true): Finding[] {
  const chosen = broken === false || broken === 'word' ? undefined : chooseOutcome(outcomes, scene)
  const certain = chosen ? and(broken, chosen.applies) : false
  if (!chosen || certain === false || certain === 'word') return []
  const { outcome } = chosen
  const finding = { ...breach, outcome, error: errorOf(outcome, breach.entry, scene) }
  if (certain === true)
    return [{ ...finding, verdict: outcome.verdict, severity: outcome.severity ?? SEVERITIES[outcome.verdict] }]
  if (outcome.verdict === 'accepted' && certain === 'context') return []
  return [{ ...finding, verdict: 'unknown', severity: certain === 'context' ? 'warning' : 'note', doubt: certain }]
}

/** Decides a fault of grammar by the nearest command that says what becomes of it. */
export function fault(scene: Scene, breach: Breach & { code: FaultCode }, broken: Truth = true): Finding[] {
  const { code } = breach
  const stated = commandsUp(scene).flatMap(({ faults }) => faults?.[code] ?? [])
  return decide(scene, breach, [...stated, ...(DEFAULT_FAULTS[code] ?? [{ verdict: 'rejected' }])], broken)
}

export function fails(verdict: Verdict): boolean {
  return verdict === 'rejected' || verdict === 'misread'
}

const RANKS: readonly Verdict[] = ['accepted', 'unknown', 'misread', 'rejected']

export function worstVerdict(verdicts: Iterable<Verdict>): Verdict {
  let worst: Verdict = 'accepted'
  for (const verdict of verdicts) if (RANKS.indexOf(verdict) > RANKS.indexOf(worst)) worst = verdict
  return worst
}
