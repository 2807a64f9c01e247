// From what releases answered to the gate that an entry writes.
import { compareVersions, type Evidence, type Release } from '@cmddict/core'
import type { Track } from './seen.ts'

/** A span as YAML has it. A boundary is a release, or a bracket `a..b`. */
export interface WrittenSpan {
  since?: string
  until?: string
  evidence?: Evidence
}

export interface WrittenGate extends WrittenSpan {
  spans?: WrittenSpan[]
}

/** A value for each release, or `undefined` where nothing is known. */
export type Series<Value> = (Value | undefined)[]

/** Two answers that agree stand for the releases between them, and a thing that is missing stays so outwards. */
export function filled<Value>(track: Track<Value>, count: number): Series<Value> {
  const series = Array.from({ length: count }, (_, at) => track(at))
  const known = [...series.keys()].filter((at) => series[at] !== undefined)
  known.forEach((at, index) => {
    const [before, after] = [known[index - 1], known[index + 1]]
    if (after !== undefined && series[after] === series[at]) series.fill(series[at], at, after)
    if (series[at] === false) series.fill(series[at], before === undefined ? 0 : at, after === undefined ? count : at)
  })
  return series
}

/** Where any of them holds. One that says nothing of any release is left out. */
export function anyOf(all: readonly Series<boolean>[], count: number): Series<boolean> {
  const telling = all.filter((series) => series.some((value) => value !== undefined))
  return Array.from({ length: count }, (_, at) => {
    if (telling.some((series) => series[at])) return true
    return telling.length > 0 && telling.every((series) => series[at] === false) ? false : undefined
  })
}

/** A part has no gate of its own where its owner's says it all. */
export function within<Value>(series: Series<Value>, owner: Series<boolean>): Series<Value> {
  return series.map((value, at) => (owner[at] ? value : undefined))
}

/** The change lies after `from`, and no later than `to`. */
export interface Change {
  from: number
  to: number
  arrives: boolean
}

export function changesOf(series: Series<boolean>): Change[] {
  const known = [...series.keys()].filter((at) => series[at] !== undefined)
  return known.flatMap((to, index) => {
    const from = known[index - 1]
    return from === undefined || series[from] === series[to] ? [] : [{ from, to, arrives: series[to] === true }]
  })
}

interface Edge {
  text: string
  evidence: Evidence
}

/**
 * The gate for what was observed. What is written already stays where no answer speaks against it: before the first
 * answer, and inside a bracket. With `doubtful`, a release that seems to lack the thing may only be hiding it from a
 * session without an account, so a wider claim from the changelog or the docs stays too.
 */
export function gateFor(
  series: Series<boolean>,
  written: WrittenGate,
  releases: readonly Release[],
  doubtful = false,
): WrittenGate {
  if (!series.includes(true)) return gateOf(spansOf(written))
  const position = (version: string): number => {
    const at = releases.findIndex((release) => compareVersions(release.version, version) >= 0)
    return at < 0 ? releases.length : at
  }
  const first = series.findIndex((value) => value !== undefined)
  const claims = spansOf(written).flatMap(({ since, until, evidence = 'observed' }) =>
    [since, until].flatMap((text, side) => {
      if (text === undefined) return []
      const [from = text, to = text] = text.split('..')
      const claim = { text, evidence, at: position(to), arrives: side === 0 }
      if (from === to || claim.at <= first) return [claim]
      // Answers replace a bracket, except for its part that lies before them.
      const reachesBack = position(from) < first && claim.arrives === series[first]
      return reachesBack ? [{ ...claim, text: `${from}..${releases[first]?.version}`, at: first }] : []
    }),
  )
  const earlier = claims.filter(({ at, arrives }) => at < first || (at === first && arrives === series[first]))
  const changes = changesOf(series)
  // What was left open before the first answer must meet it.
  const last = earlier.at(-1)
  if (last && last.arrives !== series[first]) {
    if (doubtful && last.arrives) changes.shift()
    else earlier.pop()
  }

  const observed = changes.map(({ from, to, arrives }, index): Edge & { arrives: boolean } => {
    const [lowest, highest] = [changes[index - 1]?.to ?? earlier.at(-1)?.at ?? -1, changes[index + 1]?.from ?? Infinity]
    const claim = claims.find(({ at, evidence, ...side }) => {
      if (side.arrives !== arrives) return false
      if (from < at && at <= to) return to - from > 1
      return doubtful && evidence !== 'observed' && (arrives ? lowest < at && at <= from : to < at && at <= highest)
    })
    const [lacks, has] = [releases[from]?.version, releases[to]?.version ?? '']
    return claim ?? { text: to - from === 1 ? has : `${lacks}..${has}`, evidence: 'observed', arrives }
  })

  const spans: { since?: Edge; until?: Edge }[] = []
  for (const edge of [...earlier, ...observed]) {
    if (edge.arrives) spans.push({ since: edge })
    else spans.push({ ...spans.pop(), until: edge })
  }
  return gateOf(
    spans.map(({ since, until }) => ({
      since: since?.text,
      until: until?.text,
      // A span has one evidence for both ends, so it names the weaker.
      evidence: [since, until].find((edge) => edge && edge.evidence !== 'observed')?.evidence ?? 'observed',
    })),
  )
}

function spansOf({ spans, since, until, evidence }: WrittenGate): WrittenSpan[] {
  if (spans) return spans.map((span) => ({ ...span, evidence: span.evidence ?? evidence }))
  return since === undefined && until === undefined ? [] : [{ since, until, evidence }]
}

/** Every key is there, so that spreading it over an older gate replaces all of that. */
function gateOf(spans: readonly WrittenSpan[]): WrittenGate {
  const none = { since: undefined, until: undefined, spans: undefined, evidence: undefined }
  if (spans.length <= 1) return { ...none, ...spans[0] }
  const evidence = spans[0]?.evidence
  const shared = spans.every((span) => span.evidence === evidence)
  return shared
    ? { ...none, spans: spans.map(({ since, until }) => ({ since, until })), evidence }
    : { ...none, spans: [...spans] }
}
