// The checks that need more than one entry.
import {
  compareVersions,
  didYouMean,
  joinTexts,
  lineage,
  type Condition,
  type Dictionary,
  type Entry,
  type Outcome,
  type Program,
  type Text,
} from '@cmddict/core'
import type { DataPath } from '@cmddict/sdk/yaml-data'
import type { Problem } from './validate.ts'

type Check = (entry: Entry, dictionary: Dictionary) => Problem[]

function dangling(path: DataPath, name: string, candidates: string[]): Problem {
  const cause: Text = { en: `\`${name}\` refers to nothing.`, zh: `\`${name}\` 指向的内容不存在。` }
  return { path, cause: joinTexts([cause, didYouMean(name, candidates)]) }
}

const references: Check = (entry, dictionary) => {
  const named: [DataPath, string | undefined][] = [
    [['parent'], entry.parent],
    [['replacedBy'], entry.replacedBy],
    [['shortFor'], entry.shortFor],
    ...Object.values((entry as Partial<Program>).files ?? {})
      .flat()
      .map(({ like }): [DataPath, string | undefined] => [['files'], like]),
    ...(entry.related ?? []).map((id, index): [DataPath, string] => [['related', index], id]),
    ...(entry.combinations ?? []).map((one, index): [DataPath, string] => [['combinations', index], one.with]),
  ]
  return named.flatMap(([path, id]) =>
    id === undefined || dictionary.get(id)
      ? []
      : [
          dangling(
            path,
            id,
            dictionary.all().map((one) => one.id),
          ),
        ],
  )
}

const notOlderThanCommand: Check = (entry, dictionary) => {
  const parent = dictionary.get(entry.parent ?? '')
  const [own, above] = [entry.gate?.[0]?.since, parent?.gate?.[0]?.since]
  if (!own || !above) return []
  const older =
    above.after === undefined ? compareVersions(own.at, above.at) < 0 : compareVersions(own.at, above.after) <= 0
  const cause = {
    en: `It is older than \`${parent?.id}\`, which came in ${above.at}.`,
    zh: `它比所属的 \`${parent?.id}\`（始于 ${above.at}）还早。`,
  }
  return older ? [{ path: ['since'], cause }] : []
}

const noCollision: Check = ({ kind, parent = '', names }, dictionary) =>
  names
    .filter(({ name }) => kind === 'option' && dictionary.find(parent, 'flag', name).length > 0)
    .map(({ name }) => ({
      path: ['names'],
      cause: {
        en: `The option \`${name}\` collides with a real flag of \`${parent}\`.`,
        zh: `选项 \`${name}\` 与 \`${parent}\` 自己的 flag 冲突。`,
      },
    }))

function leaves(condition: Condition | undefined): Condition[] {
  if (condition === undefined) return []
  if ('all' in condition) return condition.all.flatMap(leaves)
  if ('any' in condition) return condition.any.flatMap(leaves)
  return 'not' in condition ? leaves(condition.not) : [condition]
}

function refersToItself(name: string, conditions: Record<string, Condition>, seen: string[] = []): boolean {
  return (
    seen.includes(name) ||
    leaves(conditions[name]).some((leaf) => 'named' in leaf && refersToItself(leaf.named, conditions, [...seen, name]))
  )
}

const noCircularCondition: Check = (entry) => {
  const { conditions = {} } = entry as Partial<Program>
  return Object.keys(conditions)
    .filter((name) => refersToItself(name, conditions))
    .map((name) => ({
      path: ['conditions', name],
      cause: { en: 'The condition refers to itself.', zh: '该条件引用了自身。' },
    }))
}

const ruleReferences: Check = (entry, dictionary) => {
  const above = lineage(dictionary, entry)
  const { conditions = {} } = above.at(-1) as Partial<Program>
  const known = (path: DataPath, name: string | undefined, names: () => string[]): Problem[] =>
    name === undefined || names().includes(name) ? [] : [dangling(path, name, names())]
  const flagNames = (): string[] => above.flatMap(({ id }) => dictionary.names(id, 'flag'))
  const argumentNames = (): string[] => above.flatMap((one) => one.arguments ?? []).map(({ name }) => name)

  const inCondition = (path: DataPath, condition: Condition | undefined): Problem[] =>
    leaves(condition).flatMap((leaf) => {
      if ('named' in leaf) return known(path, leaf.named, () => Object.keys(conditions))
      if ('flag' in leaf) return [leaf.flag, leaf.sameAs].flatMap((name) => known(path, name, flagNames))
      if ('argumentAfter' in leaf) return known(path, leaf.argumentAfter, flagNames)
      if ('argument' in leaf) return known(path, leaf.argument, argumentNames)
      if ('leading' in leaf) return known(path, leaf.leading, argumentNames)
      if ('swallowed' in leaf) return known(path, leaf.swallowed, argumentNames)
      return 'command' in leaf && !dictionary.get(leaf.command) ? [dangling(path, leaf.command, [])] : []
    })
  const inOutcomes = (path: DataPath, outcomes: Outcome[]): Problem[] =>
    outcomes.flatMap(({ when, error }, index) => [
      ...inCondition([...path, index], when),
      ...known([...path, index], error, () => above.flatMap(({ errors }) => Object.keys(errors ?? {}))),
    ])

  const own = entry as Partial<Program>
  return [
    ...(entry.constraints ?? []).flatMap((constraint, index) => [
      ...(['when', 'requires', 'forbids'] as const).flatMap((key) =>
        inCondition(['constraints', index, key], constraint[key]),
      ),
      ...known(['constraints', index, 'value'], constraint.value?.argument, argumentNames),
      ...known(
        ['constraints', index, 'value'],
        constraint.value?.is === 'input' && !entry.input ? 'input' : undefined,
        () => [],
      ),
      ...inOutcomes(['constraints', index, 'otherwise'], constraint.otherwise),
    ]),
    ...Object.entries(entry.faults ?? {}).flatMap(([code, outcomes]) => inOutcomes(['faults', code], outcomes)),
    ...Object.entries(own.conditions ?? {}).flatMap(([name, condition]) =>
      inCondition(['conditions', name], condition),
    ),
    ...(['hidesCommands', 'flagsAnywhere'] as const).flatMap((key) => inCondition([key], own[key])),
    ...inCondition(['detaches', 'when'], entry.detaches?.when),
    ...(own.readAhead ?? []).flatMap(({ when }, index) => inCondition(['readAhead', index], when)),
  ]
}

const CHECKS = [references, notOlderThanCommand, noCollision, noCircularCondition, ruleReferences]

export function crossCheck(entry: Entry, dictionary: Dictionary): Problem[] {
  return CHECKS.flatMap((check) => check(entry, dictionary))
}
