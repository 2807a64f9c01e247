// Judges a file that configures a program by the rules in the program's entry.
import { absentEntry, closedRange, describeShapeFault, didYouMean, excerpt, fill, isRecord } from '@cmddict/core'
import { joinTexts, momentOf, namesOn, ordinal, SEVERITIES, shapeFaults } from '@cmddict/core'
import type { Diagnostic, Dictionary, FileRule, Moment, Program, Text } from '@cmddict/core'
import type { DataFile } from './harvest.ts'
import type { Judged, Placed } from './judge.ts'

type KeyPath = (string | number)[]

interface Breach extends Partial<Pick<Diagnostic, 'message' | 'fix' | 'entry'>> {
  path: KeyPath
  detail?: Text
}

interface Hearing {
  dictionary: Dictionary
  program: Program
  file: DataFile
  moment: Moment
  beyond: boolean
}

function valuesAt(patterns: readonly string[], value: unknown, path: KeyPath = []): [KeyPath, unknown][] {
  const pattern = patterns[path.length]
  if (pattern === undefined) return [[path, value]]
  const children = Array.isArray(value) ? [...value.entries()] : Object.entries(isRecord(value) ? value : {})
  const whole = new RegExp(`^(?:${pattern})$`)
  return children.flatMap(([key, child]) => (whole.test(String(key)) ? valuesAt(patterns, child, [...path, key]) : []))
}

function nameBreaches(
  { dictionary, program, moment, beyond }: Hearing,
  { names, message }: FileRule,
  path: KeyPath,
): Breach[] {
  const name = String(path.at(-1))
  const [entry] = names ? dictionary.find(program.id, names, name) : []
  if (entry) {
    if (moment.has(entry) !== false) return []
    return [{ path, entry: entry.id, ...absentEntry(dictionary, entry, name, moment.release) }]
  }
  if (!names || beyond) return []
  const token = excerpt(name)
  const fix = didYouMean(name, namesOn(dictionary, program.id, names, moment.release))
  return [{ path, message: { en: fill(message.en, { token }), zh: fill(message.zh, { token }) }, fix }]
}

function breachesOf(hearing: Hearing, rule: FileRule): Breach[] {
  const { dictionary, file, moment } = hearing
  if (rule.parses) return file.broken ? [{ path: [] }] : []
  const shape = rule.shape ?? dictionary.get(rule.like ?? '')?.input?.each
  return valuesAt(rule.at ?? [], file.data).flatMap(([above, value]) => {
    if (!Object.entries(rule.where ?? {}).every(([key, wanted]) => isRecord(value) && value[key] === wanted)) return []
    if (!shape) return nameBreaches(hearing, rule, above)
    return shapeFaults(shape, value, moment.has).flatMap((fault) => {
      const path = [...above, ...fault.path]
      const { en, zh } = describeShapeFault({ ...fault, path })
      return fault.certain === true ? [{ path, entry: rule.like, detail: { en: `${en}.`, zh: `${zh}。` } }] : []
    })
  })
}

function faultsOn(hearing: Hearing): Placed[] {
  const { program, file, moment } = hearing
  const reported = new Set<string>()
  return (program.files?.[file.rules] ?? []).flatMap((rule) =>
    breachesOf(hearing, rule).flatMap(
      ({ path, detail, message = rule.message, fix = rule.fix, entry = program.id }) => {
        if (path.some((_, depth) => reported.has(path.slice(0, depth + 1).join('\0')))) return []
        const outcome = moment.has(rule) === true ? rule.otherwise.find((one) => moment.has(one) !== false) : undefined
        if (!outcome) return []
        reported.add(path.join('\0'))
        const { text: token, at } = (rule.parses && file.broken) || file.find(path)
        // Inside a bracket the fault is sure only if the outcome beyond it is as bad, and then its effect is not.
        const isSure = moment.has(outcome) === true
        const other = isSure ? outcome : rule.otherwise.find((one) => moment.has(one) === true)
        const severity =
          other?.verdict === outcome.verdict ? (outcome.severity ?? SEVERITIES[outcome.verdict]) : 'warning'
        const words = { message: joinTexts([message, detail]), fix, effect: isSure ? outcome.effect : undefined }
        return [
          { code: rule.id, severity, token, entry, releases: '', start: at(0), end: at(0) + token.length, ...words },
        ]
      },
    ),
  )
}

export function judgeData(dictionary: Dictionary, programs: readonly Program[], file: DataFile): Judged[] {
  const program = programs.find(({ id }) => id === file.program)
  if (!program) return []
  /** The faults on each release, worked out again only where a gate changes. */
  const over = (releases: readonly string[], beyond: boolean): [string, Placed[]][] => {
    let last = { faults: [] as Placed[], until: 0 }
    return releases.map((release) => {
      if (ordinal(release) >= last.until) {
        const moment = momentOf(release)
        last = { faults: faultsOn({ dictionary, program, file, moment, beyond }), until: moment.stableUntil }
      }
      return [release, last.faults]
    })
  }
  const faults: Judged['faults'] = ({ releases, beyond }) => {
    const merged = new Map<string, { fault: Placed; holds: string[] }>()
    for (const [release, found] of over(releases, beyond)) {
      for (const fault of found) {
        const key = `${fault.start} ${fault.code} ${fault.severity} ${fault.message.en} ${fault.effect?.en}`
        const entry = merged.get(key) ?? { fault, holds: [] }
        merged.set(key, entry)
        entry.holds.push(release)
      }
    }
    return [...merged.values()].map(({ fault, holds }) => ({ ...fault, releases: closedRange(program, holds) }))
  }
  const accepting = (): string[] =>
    over(
      program.releases.map(({ version }) => version),
      false,
    )
      .filter(([, found]) => found.every(({ severity }) => severity !== 'error'))
      .map(([release]) => release)
  return [{ program, span: [0, 0], faults, accepting }]
}
