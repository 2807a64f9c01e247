// An entry as YAML has it, with its gates brought in line with the findings. Its words are never touched.
import type { Kind, Release } from '@cmddict/core/entry'
import type { Findings } from './findings.ts'
import { gateFor, type Series, within, type WrittenGate } from './spans.ts'

type Word = string | number | boolean

interface Item extends WrittenGate {
  name?: Word
  arity?: string
  value?: Word
}

export interface WrittenEntry extends WrittenGate {
  kind?: Kind
  parent?: string
  names?: (string | Item)[]
  hidden?: boolean
  terminalOnly?: boolean
  value?: Item | Item[]
  choices?: (Word | Item)[]
  default?: Word | Item[]
  arguments?: Item[]
  flags?: WrittenEntry[]
}

export function namesOf({ names = [] }: WrittenEntry): string[] {
  return names.map(wordOf)
}

/** `taken` says whether another entry has a name, which then is not added to this one. */
export function regate(
  entry: WrittenEntry,
  findings: Findings,
  releases: readonly Release[],
  taken: (name: string) => boolean,
): WrittenEntry {
  const { owner, present, doubtful } = findings
  if (!present.includes(true)) return entry
  const gated = <Part extends WrittenGate>(part: Part, series: Series<boolean>, whole = present): Part => ({
    ...part,
    ...gateFor(within(series, whole), part, releases, doubtful),
  })

  function words<Plain extends Word>(written: (Plain | Item)[], found: Map<string, Series<boolean>>): (Word | Item)[] {
    const added = [...found.keys()].filter(
      (word) => found.get(word)?.includes(true) && !written.map(wordOf).includes(word),
    )
    return [...written, ...added].map((item) => {
      const series = found.get(wordOf(item))
      return series ? shortest(gated(typeof item === 'object' ? item : { name: item }, series), 'name') : item
    })
  }

  /** One item for each form that a thing has had. A form that is new borrows the words of one that is there. */
  function forms(written: Item[], series: Series<string>, key: 'arity' | 'value', blank: Item): Item[] {
    const found = [...new Set(series)].filter((form) => form !== undefined)
    if (found.length === 0) return written
    const formOf = (item: Item): string => String(item[key] ?? 'one')
    return found
      .filter((form) => form !== 'none')
      .map((form) => {
        const same = written.find((item) => formOf(item) === form)
        const item = same ?? { ...(written[0] ?? blank), [key]: key === 'arity' && form === 'one' ? undefined : form }
        return gated(
          item,
          series.map((other) => (other === undefined ? undefined : other === form)),
        )
      })
  }

  const fresh = new Map([...findings.names].filter(([name]) => namesOf(entry).includes(name) || !taken(name)))
  const updated = gated(
    {
      ...entry,
      names: words(entry.names ?? [], fresh).map((name) => (typeof name === 'object' ? name : String(name))),
    },
    present,
    owner,
  )
  for (const key of ['hidden', 'terminalOnly'] as const) {
    if (findings[key] !== undefined) updated[key] = findings[key] || undefined
  }
  // Code behind the parser can read the word after a switch, which an entry may describe as an optional value.
  const readsOn =
    [entry.value].flat()[0]?.arity === 'optional' && findings.arity?.every((arity) => !arity || arity === 'none')
  if (findings.arity && !readsOn) {
    const values = forms([entry.value ?? []].flat(), findings.arity, 'arity', { name: findings.labels?.[0] ?? 'value' })
    updated.value = values.length > 1 ? values : values[0]
  }
  if (findings.choices?.size) updated.choices = words(entry.choices ?? [], findings.choices)
  if (findings.default?.some(Boolean)) {
    const written = [entry.default ?? []].flat().map((item) => (typeof item === 'object' ? item : { value: item }))
    const defaults = forms(written, findings.default, 'value', {})
    const only = defaults.length === 1 && defaults[0] ? shortest(defaults[0], 'value') : undefined
    updated.default = typeof only === 'object' || only === undefined ? defaults : only
  }
  const slots = [...new Set(entry.arguments?.map(wordOf))]
  // With more names than positions, the entry tells a story that only its author can line up.
  if (findings.arguments?.length && slots.length <= findings.arguments.length) {
    updated.arguments = findings.arguments.flatMap((series, index) => {
      const written = entry.arguments?.filter((item) => wordOf(item) === slots[index]) ?? []
      return forms(written, series, 'arity', { name: findings.labels?.[index] })
    })
  }
  return updated
}

function wordOf(item: Word | Item): string {
  return String(typeof item === 'object' ? item.name : item)
}

/** An item that has nothing but its word is written as the word. */
function shortest(item: Item, key: 'name' | 'value'): Word | Item {
  const alone = Object.values(item).filter((value) => value !== undefined).length === 1
  return (alone ? item[key] : undefined) ?? item
}
