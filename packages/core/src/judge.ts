// Judges a parsed line on one release, in the order in which the release itself would stop.
import { boundaryText } from './advice.ts'
import { evaluate } from './condition.ts'
import { earlyFindings, lateFindings } from './constraints.ts'
import { decide, fails, UNKNOWN, type Finding } from './finding.ts'
import { missingFlags, missingValues, repeatedFlags, strangerFindings } from './flag-faults.ts'
import { boundaries } from './gate.ts'
import { argumentFindings, groupFindings, wouldBeCommand } from './operand-faults.ts'
import { lookUp } from './parse.ts'
import { textOf, type Scene } from './scene.ts'
import { excerpt } from './text.ts'

function bracketFindings(scene: Scene): Finding[] {
  return scene.line.bracketed.flatMap(({ entry, name: token, index }) => {
    const gates = [entry, ...entry.names, ...(entry.value ?? [])].flatMap(({ gate }) => boundaries(gate))
    const brackets = [...new Set(gates.filter(({ after }) => after !== undefined).map(boundaryText))].join(', ')
    const message =
      brackets === ''
        ? {
            en: `How \`${token}\` is read here changed near this release.`,
            zh: `\`${token}\` 在此处的解析方式在这个版本前后有变化。`,
          }
        : {
            en: `\`${token}\` changed somewhere in ${brackets}.`,
            zh: `\`${token}\` 在 ${brackets} 之间的某个版本发生了变化。`,
          }
    return decide(scene, { code: 'bracketed', entry, token, index, word: () => ({ message }) }, UNKNOWN, 'bracket')
  })
}

function openWordFindings(scene: Scene): Finding[] {
  const index = scene.args.findIndex((word) => typeof word !== 'string')
  const word = scene.args[index]
  if (word === undefined) return []
  const token = textOf(word)
  const message = {
    en: `\`${excerpt(token)}\` is not known until the line runs.`,
    zh: `\`${excerpt(token)}\` 要到运行时才能确定。`,
  }
  return decide(
    scene,
    { code: 'open-word', entry: scene.line.command, token, index, word: () => ({ message }) },
    UNKNOWN,
  )
}

function ruleFindings(scene: Scene): Finding[] {
  const { flags } = scene.line
  const exit = flags.findIndex(({ entry }) => entry.ends === 'at-once')
  if (exit !== -1) return earlyFindings(scene, flags.slice(0, exit))

  const parsing = [...missingValues(scene), ...earlyFindings(scene, flags)]
  if (flags.some(({ entry }) => entry.ends === 'after-parsing')) return parsing

  const group = groupFindings(scene)
  if (group) return [...parsing, ...group]

  // A word that was meant as a subcommand explains the flags after it, but the release may still refuse those.
  const meant = wouldBeCommand(scene)
  const strangers = strangerFindings(
    scene,
    meant.find(({ code, verdict }) => code === 'absent-command' && fails(verdict)),
  )
  const findings = [...parsing, ...meant, ...strangers]
  if (strangers.some(({ verdict }) => fails(verdict))) return findings
  if (meant.some(({ verdict }) => fails(verdict))) return findings
  const mayBeCommand = meant.some(({ verdict }) => verdict === 'unknown')
  return [
    ...findings,
    ...missingFlags(scene),
    ...(mayBeCommand ? [] : argumentFindings(scene)),
    ...repeatedFlags(scene),
    ...lateFindings(scene),
  ]
}

/** A flag that detaches counts wherever it stands. Only its own rules are checked before the line is handed on. */
function afterDetaching(scene: Scene, findings: Finding[]): Finding[] {
  const { program, line } = scene
  const given = [
    ...line.flags.map(({ entry }) => entry),
    ...line.strangers.flatMap(({ name }) => {
      const match = lookUp(scene, program, 'flag', name)
      return match?.present === true ? [match.entry] : []
    }),
  ]
  const detaching = given.filter(
    ({ detaches }) => detaches && (!detaches.when || evaluate(detaches.when, scene) !== false),
  )
  if (detaching.length === 0) return findings
  const outcome = { verdict: 'misread', effect: detaching[0]?.detaches?.effect, loses: 'session' } as const
  return findings.map((found) =>
    found.verdict === 'rejected' && !detaching.includes(found.entry)
      ? { ...found, verdict: outcome.verdict, outcome, error: undefined }
      : found,
  )
}

export function judge(scene: Scene): Finding[] {
  const brackets = bracketFindings(scene)
  const rules = afterDetaching(scene, ruleFindings(scene))
  // Read the other way, a bracketed word might leave the line whole, so nothing else about it is certain.
  const tempered =
    brackets.length === 0
      ? rules
      : rules.map((found): Finding =>
          fails(found.verdict) && found.code !== 'unknown-flag'
            ? { ...found, verdict: 'unknown', severity: 'warning', doubt: 'bracket' }
            : found,
        )
  return [...tempered, ...brackets, ...openWordFindings(scene)]
}
