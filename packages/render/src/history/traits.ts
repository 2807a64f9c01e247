// Everything about an entry that a gate can change, with the words for each change and whether it breaks a script.
import type { Choice, Entry, Gated, Shape, Text } from '@cmddict/core'
import { code } from '../markup.ts'
import { typeName } from '../page/part-rows.ts'
import { placeholder } from '../page/synopsis.ts'
import { inGeneral } from '../wording.ts'
import { ruleTraits } from './rule-traits.ts'
import type { Aspect, Shift, Trait } from './trait.ts'

type Comparer<T> = (was: T | undefined, is: T | undefined) => Shift | undefined

/** A thing that has at most one of its forms on any release. */
function series<T extends Gated>(aspect: Aspect, subject: string, parts: readonly T[], shift: Comparer<T>): Trait {
  const compare: Trait['compare'] = (before, after) => {
    const [was, is] = [parts.find(before), parts.find(after)]
    return was === is ? undefined : shift(was, is)
  }
  return { aspect, subject, parts, compare }
}

/** The usual wording. Losing or changing a thing breaks its users, and gaining one does only if it `binds` them. */
function worded<T>(what: Text, form: (thing: T) => string, binds: (thing: T) => boolean = () => false): Comparer<T> {
  return (was, is) => {
    const [old, now] = [was, is].map((thing) => (thing === undefined ? undefined : code(form(thing))))
    if (old === now) return undefined
    if (is === undefined) {
      const text = { en: `Removes the ${what.en} ${old}.`, zh: `移除${what.zh} ${old}。` }
      return { type: 'removed', breaking: true, text }
    }
    if (was === undefined) {
      return {
        type: 'added',
        breaking: binds(is),
        text: { en: `Adds the ${what.en} ${now}.`, zh: `新增${what.zh} ${now}。` },
      }
    }
    const text = { en: `The ${what.en} ${old} becomes ${now}.`, zh: `${what.zh} ${old} 改为 ${now}。` }
    return { type: 'changed', breaking: true, text }
  }
}

function byName<T extends { name: string }>(things: readonly T[] = []): [string, T[]][] {
  const groups = new Map<string, T[]>()
  for (const thing of things) groups.set(thing.name, [...(groups.get(thing.name) ?? []), thing])
  return [...groups]
}

function named(aspect: Aspect, what: Text, things: readonly Choice[] | undefined, owner = ''): Trait[] {
  const shift = worded<Choice>(what, ({ name }) => owner + name)
  return byName(things).map(([name, forms]) => series(aspect, owner + name, forms, shift))
}

/** A trait of a part says nothing of the releases on which the part itself comes or goes. */
function within(owners: readonly Gated[], trait: Trait): Trait {
  return {
    ...trait,
    compare: (before, after) => (owners.some(before) && owners.some(after) ? trait.compare(before, after) : undefined),
  }
}

const CHOICE: Text = { en: 'choice', zh: '可选值' }
const FIELDS = { input: { en: 'input field', zh: '输入字段' }, output: { en: 'output field', zh: '输出字段' } }

function shapeTraits(side: 'input' | 'output', written: boolean, shape: Shape | undefined, path = ''): Trait[] {
  if (!shape) return []
  const fields = byName(shape.fields).flatMap(([name, forms]) => {
    const subject = path === '' ? name : `${path}.${name}`
    const form = (field: (typeof forms)[number]): string =>
      forms.length === 1
        ? subject
        : `${subject}${field.required ? '' : '?'}: ${typeName(field)}${field.nonEmpty ? ' (non-empty)' : ''}`
    const own = series(
      side,
      subject,
      forms,
      worded(FIELDS[side], form, ({ required }) => written && required === true),
    )
    return [
      own,
      ...forms.flatMap((field) => shapeTraits(side, written, field, subject).map((trait) => within([field], trait))),
    ]
  })
  return [
    ...fields,
    ...named(side, CHOICE, shape.choices, path && `${path}: `),
    ...shapeTraits(side, written, shape.each, path),
  ]
}

function errorTraits(entry: Entry): Trait[] {
  const shift = worded<{ text: string }>({ en: 'error', zh: '错误信息' }, ({ text }) => inGeneral(entry, text))
  return Object.entries(entry.errors ?? {}).map(([key, error]) => ({
    aspect: 'error',
    subject: key,
    parts: [error, ...error.prints],
    compare(before, after) {
      const [was, is] = [before, after].map((has) => (has(error) ? error.prints.find(has) : undefined))
      const found = shift(was, is)
      return found && { ...found, type: 'changed', breaking: false }
    },
  }))
}

/** A value may become optional or take more words without harm to the lines that exist. */
const valueShift: Comparer<Parameters<typeof placeholder>[0]> = (was, is) => {
  const shift = worded({ en: 'value', zh: '值' }, placeholder, () => true)(was, is)
  const harmless = was && (was.arity === is?.arity || (was.arity === 'one' && is?.arity === 'optional'))
  return shift && { ...shift, type: 'changed', breaking: !harmless }
}

export function traitsOf(entry: Entry): Trait[] {
  const argument = worded(
    { en: 'argument', zh: '参数' },
    placeholder,
    ({ arity }) => arity === 'one' || arity === 'many',
  )
  const traits = [
    ...named('name', { en: 'name', zh: '名称' }, entry.names),
    series('value', '', entry.value ?? [], valueShift),
    ...named('choice', CHOICE, entry.choices),
    series(
      'default',
      '',
      entry.default ?? [],
      worded({ en: 'default', zh: '默认值' }, ({ value }) => value),
    ),
    ...byName(entry.arguments).flatMap(([name, forms]) => [
      series('argument', name, forms, argument),
      ...forms.flatMap((form) =>
        named('choice', CHOICE, form.choices, `${name}: `).map((trait) => within([form], trait)),
      ),
    ]),
    ...shapeTraits('input', entry.kind !== 'hook', entry.input),
    ...shapeTraits('output', false, entry.output),
    ...named('setting', { en: 'setting', zh: '设置项' }, entry.settings),
    ...named('environment', { en: 'environment variable', zh: '环境变量' }, entry.environment),
    ...ruleTraits(entry),
    ...errorTraits(entry),
  ]
  return traits.map((trait) => within([entry], trait))
}
