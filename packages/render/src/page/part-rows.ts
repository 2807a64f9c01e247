// The rows for the parts of an entry: its flags and subcommands, arguments, values and fields.
import {
  inForce,
  joinTexts,
  mainName,
  verbatim,
  type Argument,
  type Choice,
  type Entry,
  type Field,
  type Shape,
  type Text,
} from '@cmddict/core'
import { code } from '../markup.ts'
import { gateText } from '../wording.ts'
import type { Row } from './model.ts'
import { placeholder, termOf } from './synopsis.ts'

/** Whether the user writes the JSON, or is handed it. */
type Side = 'written' | 'received'

const REQUIRED: Text = { en: 'required', zh: '必填' }

const present = (...texts: (Text | false | undefined)[]): Text[] => texts.filter((text): text is Text => Boolean(text))

/** What sets an entry apart from others of its kind. */
export function traitTags(entry: Entry, releases: readonly string[]): Text[] {
  const fallback = inForce(entry.default, releases).at(-1)?.value
  return present(
    entry.mandatory && REQUIRED,
    entry.repeatable && { en: 'repeatable', zh: '可重复' },
    fallback !== undefined && { en: `default ${code(fallback)}`, zh: `默认 ${code(fallback)}` },
    entry.hidden && { en: 'hidden', zh: '隐藏' },
    entry.terminalOnly && { en: 'terminal only', zh: '仅限终端' },
  )
}

export function choiceRows(choices: readonly Choice[] = []): Row[] {
  return choices.map(({ name, gate, summary }) => ({ term: name, gate, text: summary }))
}

/** All the choices in one sentence. Those that only some of the releases have say which. */
function choiceSentence(choices: readonly Choice[] | undefined, releases: readonly string[]): Row[] {
  const words = inForce(choices, releases).map((choice) => {
    const everywhere = releases.every((release) => inForce([choice], [release]).length > 0)
    const { en, zh } = gateText(choice.gate)
    const name = code(choice.name)
    return everywhere ? verbatim(name) : { en: `${name} (${en})`, zh: `${name}（${zh}）` }
  })
  if (words.length === 0) return []
  const { en, zh } = joinTexts(words, ', ', '、')
  return [{ text: { en: `Values: ${en}.`, zh: `可选值：${zh}。` } }]
}

function choicesBelow(choices: readonly Choice[] | undefined, releases: readonly string[]): Row[] {
  return choices?.some(({ summary }) => summary) ? choiceRows(choices) : choiceSentence(choices, releases)
}

/** An entry as a row on the page of its command. */
export function entryRow(entry: Entry, releases: readonly string[]): Row {
  return {
    term: termOf(entry, releases),
    link: entry.id,
    gate: entry.gate,
    tags: traitTags(entry, releases),
    text: entry.summary,
    rows: choiceSentence(entry.choices, releases),
  }
}

/** In the order of their names, whatever their dashes and case. */
export function sortedByName(entries: readonly Entry[]): Entry[] {
  const key = (entry: Entry): string => mainName(entry).replace(/^-+/, '').toLowerCase()
  // Comparing by locale would load the collation tables, which costs more than the rest of a look-up.
  return entries.toSorted((one, other) => Number(key(one) > key(other)) - Number(key(one) < key(other)))
}

export function argumentRow(argument: Argument, releases: readonly string[]): Row {
  const { gate, summary, choices } = argument
  return { term: placeholder(argument), gate, text: summary, rows: choicesBelow(choices, releases) }
}

export function typeName({ type, each }: Shape): string {
  const inner = each?.type?.length === 1 ? each.type[0] : undefined
  return (type ?? []).map((one) => (one === 'array' && inner ? `${inner}[]` : one)).join(' | ')
}

function fieldRows(shape: Shape, side: Side, releases: readonly string[]): Row[] {
  const row = (field: Field): Row => ({
    term: field.name,
    gate: field.gate,
    tags: present(
      field.type && verbatim(typeName(field)),
      field.required && (side === 'written' ? REQUIRED : { en: 'always', zh: '总是存在' }),
      field.nonEmpty && { en: 'not empty', zh: '不能为空' },
      field.above !== undefined && { en: `above ${field.above}`, zh: `大于 ${field.above}` },
    ),
    text: (field.summary ?? field.appears) && joinTexts([field.summary, field.appears && appearance(field.appears)]),
    rows: [...choicesBelow(field.choices, releases), ...fieldRows(field, side, releases)],
  })
  const { fields = [], each } = shape
  return [
    ...fields.map(row),
    ...(each ? [...choicesBelow(each.choices, releases), ...fieldRows(each, side, releases)] : []),
  ]
}

function appearance({ en, zh }: Text): Text {
  return { en: `Present: ${en.replace(/^[A-Z](?=[a-z ])/, (first) => first.toLowerCase())}`, zh: `出现条件：${zh}` }
}

/** What the whole value is, then its fields. Those of an array's items or a map's values stand for the whole. */
export function shapeRows(shape: Shape | undefined, side: Side, releases: readonly string[]): Row[] {
  if (!shape) return []
  const container = shape.type?.includes('array')
    ? { en: 'An array. Each item has these fields.', zh: '一个数组，每一项有以下字段。' }
    : { en: 'An object. Each of its values has these fields.', zh: '一个对象，其中每个值有以下字段。' }
  const lead = present(shape.summary, shape.each?.summary, shape.each?.fields && container)
  return [...(lead.length > 0 ? [{ text: joinTexts(lead) }] : []), ...fieldRows(shape, side, releases)]
}
