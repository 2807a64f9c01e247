// Has the engine judge each call, and places what it finds in the file.
import { check, parseTarget, type Context, type Diagnostic, type Dictionary, type Program } from '@cmddict/core'
import type { Invocation, Report, Target, Text, Word } from '@cmddict/core'
import type { Call, Harvest, Reading } from './harvest.ts'
import { SPREAD, UNKNOWN, type Traced } from './traced.ts'

/** A diagnostic of the engine's, at a stretch of the file. */
export interface Placed extends Omit<Diagnostic, 'index' | 'through' | 'verdict' | 'loses'> {
  start: number
  end: number
}

/** A call or a data file, judged. */
export interface Judged {
  program: Program
  /** The offsets of its first and last word. */
  span: [start: number, end: number]
  /** The faults on a target. */
  faults: (target: Target) => Placed[]
  /** The releases that accept it, unless it says nothing about what the repository needs. */
  accepting: () => readonly string[] | undefined
  /** The release that it fetches for itself. */
  release?: string | undefined
}

export type Surroundings = Pick<Context, 'setting' | 'definesSlash'> & { key: string }

const GUARDED: Text = {
  en: 'It follows a check of the version or the help, so it may never run on this release.',
  zh: '它位于版本或帮助信息的检查之后，在这个版本上可能不会执行。',
}

function wordOf({ text }: Traced): Word {
  const cut = text.search(UNKNOWN)
  if (cut === -1) return text
  return { text: text.replaceAll(/[\ufdd0\ufdd1]+/g, '…'), prefix: text.slice(0, cut), many: text.includes(SPREAD) }
}

/** A finding counts only if it holds in every reading that has its words, since branches may depend on each other. */
function agreed(call: Call, reports: readonly Report[]): Placed[] {
  const found = new Map<string, { placed: Placed; offsets: number[]; readings: Set<Reading> }>()
  for (const [position, reading] of call.readings.entries()) {
    for (const { index, through, verdict: _verdict, loses: _loses, ...rest } of reports[position]?.diagnostics ?? []) {
      const [first, last] = [reading.words[index + 1], reading.words[through + 1]]
      if (rest.severity === 'note' || !first || !last) continue
      const offsets = [first.at(0), last.at(0)]
      const key = `${offsets.join(' ')} ${rest.code} ${rest.severity} ${rest.releases}`
      const end = Math.max(first.at(Math.max(first.text.length - 1, 0)), first.at(0)) + 1
      const entry = found.get(key) ?? { placed: { ...rest, start: first.at(0), end }, offsets, readings: new Set() }
      found.set(key, entry)
      entry.readings.add(reading)
    }
  }
  if (found.size === 0) return []
  const offsetsIn = (words: Traced[]): Set<number> => new Set(words.map(({ at }) => at(0)))
  const others = [
    ...call.readings.map((reading) => ({ reading, held: offsetsIn(reading.words) })),
    ...call.foreign.map((words) => ({ reading: undefined, held: offsetsIn(words) })),
  ]
  return [...found.values()]
    .filter(({ offsets, readings }) =>
      others.every(({ reading, held }) => (reading && readings.has(reading)) || !offsets.every((one) => held.has(one))),
    )
    .map(({ placed }) => placed)
}

/** Nearly every line would fail in some context. One that is right as typed at a terminal gets no warning for that. */
function checkWithBenefit(dictionary: Dictionary, invocation: Invocation, target: Target): Report {
  const report = check(dictionary, invocation, target)
  const isDoubtful = ({ verdict, severity }: Diagnostic): boolean => verdict === 'unknown' && severity === 'warning'
  if (!report.diagnostics.some(isDoubtful)) return report
  const { tty = true, stdin = false, ...rest } = invocation.context
  const context = { ...rest, tty, stdin, env: () => false }
  const codes = check(dictionary, { ...invocation, context }, target).diagnostics.map(({ code }) => code)
  report.diagnostics = report.diagnostics.filter((one) => !isDoubtful(one) || codes.includes(one.code))
  return report
}

export type CallJudge = (call: Call, harvest: Harvest, surroundings: Surroundings) => Judged[]

export function createCallJudge(dictionary: Dictionary): CallJudge {
  // Documents repeat the same few lines, so each distinct line is judged once.
  const reports = new Map<string, Report>()
  const reportOn = ({ program, words, streams }: Reading, around: Surroundings, target: Target): Report => {
    const texts = words.slice(1).map(({ text }) => text)
    const key = [program.id, target.name, around.key, streams.tty, streams.stdin, ...texts].join('\0')
    let report = reports.get(key)
    if (!report) {
      const context = { ...streams, setting: around.setting, definesSlash: around.definesSlash }
      report = checkWithBenefit(dictionary, { program: program.id, args: words.slice(1).map(wordOf), context }, target)
      reports.set(key, report)
    }
    return report
  }

  // A script inside a call can hold calls of several programs, or of several releases.
  const groupsOf = (call: Call): Call[] => {
    const keyOf = ({ program, release }: Reading): string => `${program.id} ${release}`
    const keys = [...new Set(call.readings.map(keyOf))]
    return keys.map((key) => ({ ...call, readings: call.readings.filter((reading) => keyOf(reading) === key) }))
  }

  return (whole, { guards }, around) =>
    groupsOf(whole).flatMap((call) => {
      const [{ program, words, release } = {}] = call.readings
      if (!program || !words) return []
      const isInGuard = (offset: number): boolean => guards.some(([start, end]) => start <= offset && offset <= end)
      const span: Judged['span'] = [words[0]?.at(0) ?? 0, words.at(-1)?.at(0) ?? 0]
      const guarded = call.guarded || isInGuard(span[0])
      let last: Report[] = []
      const faults = (target: Target): Placed[] =>
        agreed(call, (last = call.readings.map((reading) => reportOn(reading, around, target)))).map((placed) =>
          guarded || isInGuard(placed.start)
            ? { ...placed, severity: 'warning', effect: GUARDED, prints: undefined, replacement: undefined }
            : placed,
        )
      const accepting = (): readonly string[] | undefined => {
        if (guarded || call.foreign.length > 0) return undefined
        if (last.length === 0) faults(parseTarget(program, 'latest'))
        const sure = last.filter(
          (_, index) => guards.length === 0 || !call.readings[index]?.words.some(({ at }) => isInGuard(at(0))),
        )
        if (sure.length <= 1) return sure[0]?.accepting
        // A reading that no release accepts may be a mix of branches that never run together.
        const [first, ...rest] = sure.map((report) => report.accepting).filter(({ length }) => length > 0)
        const sets = rest.map((releases) => new Set(releases))
        return first?.filter((version) => sets.every((set) => set.has(version))) ?? []
      }
      return [{ program, span, release, faults, accepting }]
    })
}
