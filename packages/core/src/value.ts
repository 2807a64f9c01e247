// Tests of a single value.
import type { Choice, Entry } from './entry.ts'
import { causeOf, Failure } from './failure.ts'
import { schemaFault, usesKeyword } from './json-schema.ts'
import { matches } from './pattern.ts'
import type { ValueTest } from './rule.ts'
import type { Scene } from './scene.ts'
import { describeShapeFault, isRecord, shapeFaults } from './shape.ts'
import { joinTexts, verbatim, type Text } from './text.ts'
import { not, some, type Truth } from './truth.ts'

/** Whether a value fails a test, and what more can be said of why. */
export interface Flaw {
  broken: Truth
  detail?: Text
  /** The value is none that the dictionary has ever seen among the choices. */
  unheardOf?: boolean
}

export interface Subject {
  entry: Entry
  choices: readonly Choice[] | undefined
}

const SOUND: Flaw = { broken: false }
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i
const FAULTS_SHOWN = 8

/** Far beyond any schema that people write, and well within what the recursive checks can take. */
const NESTING_LIMIT = 200

function nestedTooDeep(json: unknown, depth = 0): boolean {
  if (typeof json !== 'object' || json === null) return false
  return depth >= NESTING_LIMIT || Object.values(json).some((part) => nestedTooDeep(part, depth + 1))
}

function inputFlaw({ moment }: Scene, entry: Entry, json: unknown): Flaw {
  const faults = shapeFaults(entry.input ?? {}, json, moment.has)
  const shown = faults.slice(0, FAULTS_SHOWN).map(describeShapeFault)
  const more = faults.length - shown.length
  if (more > 0) shown.push({ en: `and ${more} more`, zh: `另有 ${more} 处` })
  const { en, zh } = joinTexts(shown, '; ', '；')
  return { broken: some(faults, ({ certain }) => certain), detail: { en: `${en}.`, zh: `${zh}。` } }
}

function jsonFlaw(scene: Scene, { entry }: Subject, { is, without }: ValueTest, text: string): Flaw {
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch (error) {
    // The parser's message can quote the text, which may hold a secret.
    const position = /at position (\d+)/.exec(causeOf(error))?.[1]
    const detail =
      position === undefined
        ? undefined
        : { en: `The JSON breaks at offset ${position}.`, zh: `JSON 在第 ${position} 个字符处出错。` }
    return { broken: is !== undefined, detail }
  }
  if (nestedTooDeep(json)) {
    throw new Failure({
      en: `The JSON for \`${entry.id}\` is nested deeper than the limit of ${NESTING_LIMIT}.`,
      zh: `传给 \`${entry.id}\` 的 JSON 嵌套超过了 ${NESTING_LIMIT} 层的上限。`,
    })
  }
  if (without !== undefined && usesKeyword(json, without)) return { broken: true }
  if (is === 'input') return inputFlaw(scene, entry, json)
  if (is === 'json-object') return { broken: !isRecord(json) }
  const fault = is === 'json-schema' ? schemaFault(text) : undefined
  return fault === undefined ? SOUND : { broken: true, detail: verbatim(`(${fault})`) }
}

export function choiceFlaw({ moment }: Scene, choices: readonly Choice[] | undefined, value: string): Flaw {
  const known = (choices ?? []).filter(({ name }) => name === value)
  const present = some(known, moment.has)
  if (present === true) return SOUND
  // Where no choice is in force yet, the flag took any value.
  const restricted = some(choices ?? [], moment.has)
  return { broken: restricted === true ? not(present) : restricted, unheardOf: known.length === 0 }
}

function numberBroken({ is, above, atLeast, atMost }: ValueTest, text: string): boolean {
  const number = text.trim() === '' ? Number.NaN : Number(text)
  if (is === 'number' && !Number.isFinite(number)) return true
  if (is === 'integer' && !Number.isInteger(number)) return true
  return number <= (above ?? Number.NaN) || number < (atLeast ?? Number.NaN) || number > (atMost ?? Number.NaN)
}

function textFlaw(scene: Scene, subject: Subject, test: ValueTest, text: string): Flaw {
  const { is } = test
  if (test.matches !== undefined && !matches(test.matches, text)) return { broken: true }
  if (is === 'uuid') return { broken: !UUID.test(text) }
  if (is === 'choice') return choiceFlaw(scene, subject.choices, text)
  if (is === 'path') return { broken: scene.context.file?.(text)?.kind === 'missing' }
  if (is === 'file' || is === 'directory') return { broken: (scene.context.file?.(text)?.kind ?? is) !== is }
  if (is === 'input' || is?.startsWith('json') || test.without !== undefined)
    return jsonFlaw(scene, subject, test, text)
  return { broken: numberBroken(test, text) }
}

export function valueFlaw(scene: Scene, subject: Subject, test: ValueTest, value: string): Flaw {
  if (test.only !== undefined && !matches(test.only, value)) return SOUND
  if (test.except !== undefined && matches(test.except, value)) return SOUND
  let text = test.path?.split('{value}').join(value) ?? value
  if (test.from === 'file') {
    const file = scene.context.file?.(text)
    if (file?.kind !== 'file') return SOUND
    text = file.read()
  }
  const parts = test.split === undefined ? [text] : text.split(test.split).map((part) => part.trim())
  return parts.map((part) => textFlaw(scene, subject, test, part)).find(({ broken }) => broken) ?? SOUND
}
