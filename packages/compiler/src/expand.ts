// Expands the shorthands of a written entry that has passed the schema.
import {
  compareVersions,
  isRecord,
  type Boundary,
  type Entry,
  type Evidence,
  type Gate,
  type Kind,
  type Span,
  type Text,
} from '@cmddict/core'
import type { DataPath } from '@cmddict/sdk/yaml-data'
import { tidy } from './prose.ts'
import type { Problem } from './validate.ts'

type Written = Record<string, unknown>

/** Where in the file a value is, and where its problems go. */
interface Place {
  path: DataPath
  problems: Problem[]
}

type Expander = (value: unknown, place: Place) => unknown

const inside = (place: Place, key: string | number): Place => ({ ...place, path: [...place.path, key] })
const complain = ({ path, problems }: Place, cause: Text): void => void problems.push({ path, cause })

function boundary(written: unknown, evidence: unknown, place: Place): Boundary | undefined {
  if (typeof written !== 'string') return undefined
  const [at = '', after] = written.replaceAll(/v/gi, '').split('..').toReversed()
  if (evidence === undefined)
    complain(place, {
      en: 'A gate needs `evidence`: observed, changelog or docs.',
      zh: '版本门槛必须注明 `evidence`：observed、changelog 或 docs。',
    })
  if (after !== undefined && compareVersions(after, at) >= 0)
    complain(place, {
      en: 'A bracket runs from the older release to the newer.',
      zh: '区间应从较旧的版本写到较新的版本。',
    })
  return { at, after, evidence: evidence as Evidence }
}

function span({ since, until, evidence }: Written, inherited: unknown, place: Place): Span {
  const edges = {
    since: boundary(since, evidence ?? inherited, inside(place, 'since')),
    until: boundary(until, evidence ?? inherited, inside(place, 'until')),
  }
  if (edges.since && edges.until && compareVersions(edges.since.at, edges.until.at) >= 0) {
    complain(inside(place, 'until'), { en: '`until` must be later than `since`.', zh: '`until` 必须晚于 `since`。' })
  }
  return edges
}

function gateOf(written: Written, place: Place): Gate | undefined {
  const { since, until, spans, evidence } = written
  const single = since !== undefined || until !== undefined
  if (!Array.isArray(spans)) return single ? [span(written, undefined, place)] : undefined
  if (single)
    complain(inside(place, 'spans'), {
      en: 'Give `spans`, or `since` and `until`, not both.',
      zh: '`spans` 不能与 `since`、`until` 同时使用。',
    })
  return spans.map((one, index) => span(one as Written, evidence, inside(inside(place, 'spans'), index)))
}

const GATE_KEYS = new Set(['since', 'until', 'spans', 'evidence'])

function prose(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(prose)
  return isRecord(value) && 'en' in value && 'zh' in value ? tidy(value as Text) : value
}

/** An object with a gate and texts. A scalar stands for `{ [shortFor]: scalar }`. */
const node =
  (parts: () => Record<string, Expander> = () => ({}), shortFor = '', defaults: Written = {}): Expander =>
  (value, place) => {
    const written = isRecord(value) ? value : { [shortFor]: value }
    const expanders = parts()
    const expanded = Object.entries(written)
      .filter(([key]) => !GATE_KEYS.has(key))
      .map(([key, part]): [string, unknown] => [key, (expanders[key] ?? prose)(part, inside(place, key))])
    const gate = gateOf(written, place)
    return { ...defaults, ...Object.fromEntries(expanded), ...(gate && { gate }) }
  }

/** A list, or one item that stands for a list of one. */
const list =
  (item: Expander): Expander =>
  (value, place) =>
    Array.isArray(value) ? value.map((one, index) => item(one, inside(place, index))) : [item(value, place)]

const map =
  (item: Expander): Expander =>
  (value, place) =>
    Object.fromEntries(Object.entries(value as Written).map(([key, one]) => [key, item(one, inside(place, key))]))

const word: Expander = (value) => String(value)
const names = list(node(() => ({ name: word }), 'name'))
const shape: Expander = node(() => ({ type: list(word), choices: names, fields: list(shape), each: shape }))

const condition: Expander = (value, place) => {
  if (typeof value === 'string') return value.startsWith('-') ? { flag: value } : { named: value }
  const expanded = node(() => ({ all: list(condition), any: list(condition), not: condition, equals: list(word) }))(
    value,
    place,
  )
  if (Object.keys(expanded as Written).filter((key) => !['equals', 'matches', 'sameAs'].includes(key)).length !== 1) {
    complain(place, {
      en: 'A condition asks one thing. Join several with `all` or `any`.',
      zh: '一个条件只能判断一件事，多个条件请用 `all` 或 `any` 组合。',
    })
  }
  return expanded
}

const outcomes = list(node(() => ({ when: condition }), 'verdict'))

const constraint: Expander = (value, place) => {
  if (['requires', 'forbids', 'value'].filter((key) => key in (value as Written)).length !== 1) {
    complain(place, {
      en: 'A constraint has one of `requires`, `forbids` and `value`.',
      zh: '约束必须且只能有 `requires`、`forbids`、`value` 之一。',
    })
  }
  return node(() => ({ when: condition, requires: condition, forbids: condition, otherwise: outcomes }))(value, place)
}

const historyNote: Expander = (value, place) =>
  node(() => ({ release: (release, at) => boundary(release, (value as Written)['evidence'], at) }))(value, place)

const entry = node(() => ({
  names,
  follows: names,
  choices: names,
  value: list(node(undefined, '', { arity: 'one' })),
  default: list(node(() => ({ value: word }), 'value')),
  arguments: list(node(() => ({ choices: names }), '', { arity: 'one' })),
  constraints: list(constraint),
  errors: map(node(() => ({ prints: list(node(undefined, 'text')) }), '', { exit: 1 })),
  faults: map(outcomes),
  conditions: map(condition),
  hidesCommands: condition,
  flagsAnywhere: condition,
  detaches: node(() => ({ when: condition })),
  readAhead: list(node(() => ({ when: condition }))),
  files: map(list(node(() => ({ shape, otherwise: outcomes })))),
  input: shape,
  output: shape,
  history: list(historyNote),
  ...Object.fromEntries(
    ['settings', 'environment', 'combinations', 'exits', 'hints', 'examples'].map((key) => [key, list(node())]),
  ),
}))

export interface Expanded {
  entry: Entry
  /** Where in its file it is written. */
  path: DataPath
}

function flatten(written: Written, kind: Kind, parent: string | undefined, place: Place): Expanded[] {
  const {
    format: _format,
    flags = [],
    options = [],
    ...rest
  } = written as { flags?: Written[]; options?: Written[] } & Written
  const own = entry(rest, place) as Entry
  const name = own.names[0]?.name ?? ''
  const id = parent === undefined ? name : `${parent} ${name}`
  const prefix = { flag: '-', option: '-', slash: '/' }[kind as string]
  if (own.names.some((alias) => /^[-/]/.exec(alias.name)?.[0] !== prefix)) {
    complain(inside(place, 'names'), {
      en: 'Only flags start with a dash, and only slash commands with a slash.',
      zh: '只有 flag 以短横线开头，只有斜杠命令以斜杠开头。',
    })
  }
  // An option of a flag stands where that flag does.
  const owner = kind === 'command' || kind === 'program' ? id : parent
  return [
    { entry: { ...own, id, kind, parent }, path: place.path },
    ...flags.flatMap((flag, index) => flatten(flag, 'flag', id, inside(inside(place, 'flags'), index))),
    ...options.flatMap((option, index) =>
      flatten(
        { plugin: own.plugin, related: [id], ...option },
        'option',
        owner,
        inside(inside(place, 'options'), index),
      ),
    ),
  ]
}

/** A file's entry, then the flags and options inside it. */
export function expand(data: unknown, problems: Problem[]): Expanded[] {
  const written = data as Written & { kind: Kind; parent?: string }
  return flatten(written, written.kind, written.parent, { path: [], problems })
}
