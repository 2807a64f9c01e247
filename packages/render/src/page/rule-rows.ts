// The rows for an entry's constraints and errors.
import {
  inForce,
  intersectGates,
  type Gate,
  joinTexts,
  lineage,
  type Dictionary,
  type Entry,
  type Outcome,
  type ProgramError,
  type Text,
} from '@cmddict/core'
import { code } from '../markup.ts'
import { conditionText, inGeneral, mapText, VERDICT_NAMES } from '../wording.ts'
import type { Row } from './model.ts'

function general(entry: Entry, text: Text | undefined): Text | undefined {
  return text && mapText(text, (words) => inGeneral(entry, words))
}

function fixRows(entry: Entry, fix: Text | undefined): Row[] {
  return fix ? [{ text: general(entry, joinTexts([{ en: 'Fix:', zh: '解决办法：' }, fix])) }] : []
}

function outcomeRow(dictionary: Dictionary, entry: Entry, outcome: Outcome, releases: readonly string[]): Row {
  const { gate, when, verdict, error: key = '', effect } = outcome
  const error = lineage(dictionary, entry).find(({ errors }) => errors && Object.hasOwn(errors, key))?.errors?.[key]
  const prints = inForce(error?.prints, releases).at(-1)?.text
  const condition = when && conditionText(when)
  const name = VERDICT_NAMES[verdict]
  const ending = condition
    ? { en: `Verdict if ${condition.en}: ${name.en}.`, zh: `结论（条件：${condition.zh}）：${name.zh}。` }
    : { en: `Verdict: ${name.en}.`, zh: `结论：${name.zh}。` }
  const quoted =
    error && prints !== undefined
      ? { en: `It exits ${error.exit} with ${code(prints)}`, zh: `退出码为 ${error.exit}，并输出 ${code(prints)}` }
      : undefined
  return { gate, text: general(entry, joinTexts([ending, effect, quoted])) }
}

/** The releases outside a gate. */
function outside(gate: Gate = [{}]): Gate {
  const gaps = [...gate, undefined].map((span, index) => ({ since: gate[index - 1]?.until, until: span?.since }))
  return gaps.filter(({ since, until }, index) => (index === 0 ? until : since) !== undefined)
}

/** The first outcome that holds applies, so each has only the releases that no earlier one has taken for good. */
function effective(outcomes: readonly Outcome[]): Outcome[] {
  return outcomes.map((outcome, index) => ({
    ...outcome,
    gate: outcomes
      .slice(0, index)
      .filter(({ when }) => !when)
      .reduce((gate, earlier) => intersectGates(gate, outside(earlier.gate)), outcome.gate),
  }))
}

export function constraintRows(dictionary: Dictionary, entry: Entry, releases: readonly string[]): Row[] {
  return (entry.constraints ?? [])
    .filter(({ otherwise }) => inForce(otherwise, releases).length > 0)
    .map(({ id, gate, message, otherwise, fix }) => ({
      term: id,
      gate,
      text: general(entry, message),
      rows: [
        ...effective(otherwise).map((outcome) => outcomeRow(dictionary, entry, outcome, releases)),
        ...fixRows(entry, fix),
      ],
    }))
}

function rowsOfError(entry: Entry, { prints, gate, exit, summary, fix }: ProgramError): Row[] {
  return prints.map((printed) => ({
    term: inGeneral(entry, printed.text),
    gate: printed.gate ?? gate,
    tags: [{ en: `exit ${exit}`, zh: `退出码 ${exit}` }],
    text: general(entry, summary),
    rows: fixRows(entry, fix),
  }))
}

/** An error that a constraint quotes is not listed again, unless there is more to say of it. */
export function errorRows(entry: Entry, releases: readonly string[]): Row[] {
  const quoted = new Set(entry.constraints?.flatMap(({ otherwise }) => otherwise.map(({ error }) => error)))
  const errors = Object.entries(entry.errors ?? {})
    .filter(([key, { summary, fix }]) => !quoted.has(key) || summary || fix)
    .map(([, error]) => error)
  return inForce(errors, releases).flatMap((error) => rowsOfError(entry, error))
}
