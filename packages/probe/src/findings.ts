// All that the observations say about one entry, release by release.
import type { Kind } from '@cmddict/core/entry'
import { type Answer, answerOf, everyFact, factsOf, type Observations } from './observations.ts'
import { commandTrack, flagTrack, helpAt, hookTrack, PROGRAM, slashTrack, type Track } from './seen.ts'
import { anyOf, filled, type Series, within } from './spans.ts'

export interface Subject {
  kind: Kind
  /** The id of the command above it. */
  parent: string
  names: readonly string[]
}

export interface Findings {
  /** Where the command above it is. */
  owner: Series<boolean>
  present: Series<boolean>
  /** A release that seems to lack it may only be hiding it. */
  doubtful: boolean
  /** The entry's names, and the aliases that it has yet to list. */
  names: Map<string, Series<boolean>>
  /** Whether help left it out on the last release that showed. */
  hidden?: boolean
  terminalOnly?: boolean
  /** For a flag, its arity or `none`. */
  arity?: Series<string>
  choices?: Map<string, Series<boolean>>
  default?: Series<string>
  /** For a command, the arity at each position, or `none`. */
  arguments?: Series<string>[]
  /** What help calls a flag's value, or each argument. */
  labels?: (string | undefined)[]
}

export function findingsFor(observations: Observations, subject: Subject): Findings {
  const count = observations.releases.length
  const owner = filled(subject.parent === PROGRAM ? () => true : commandTrack(observations, subject.parent), count)
  if (subject.kind === 'flag') return flagFindings(observations, subject, owner)
  if (subject.kind === 'command') return commandFindings(observations, subject, owner)

  const trackOf = subject.kind === 'slash' ? slashTrack : hookTrack
  const names = new Map(subject.names.map((name) => [name, filled(trackOf(observations, `${PROGRAM} ${name}`), count)]))
  const terminalOnly = lastOf(count, (at) => {
    const listed = answerOf(observations, 'session', PROGRAM, at)?.includes(`slash ${subject.names[0]}`)
    const answer = answerOf(observations, 'slash', `${PROGRAM} ${subject.names[0]}`, at)
    if (listed) return false
    return answer?.length ? answer.includes('terminal-only') : undefined
  })
  return { owner, names, present: anyOf([...names.values()], count), doubtful: subject.kind === 'slash', terminalOnly }
}

function flagFindings(observations: Observations, { parent, names: own }: Subject, owner: Series<boolean>): Findings {
  const count = owner.length
  const help: Track<Answer> = (at) => helpAt(observations, parent, at)
  const facts = owner.map((_, at) => [
    ...(help(at) ?? []).filter((fact) => fact.startsWith('alias ') || own.some((name) => fact.includes(name))),
    ...own.flatMap((name) => answerOf(observations, 'value', `${parent} ${name}`, at) ?? []),
  ])
  const long = own.filter((name) => name.startsWith('--'))
  const pairs = (at: number): string[][] => factsOf(facts[at], 'alias').map((pair) => pair.split(' '))
  const isOwn = (pair: string[]): boolean => pair.some((name) => long.includes(name))
  const aliases = owner.flatMap((_, at) => pairs(at).filter(isOwn).flat())

  const seriesOf = (name: string): Series<boolean> => {
    const track = flagTrack(observations, `${parent} ${name}`)
    // A letter can pass from one flag to another.
    const anothers = (at: number): boolean =>
      !name.startsWith('--') && pairs(at).some((pair) => pair[0] === name && !isOwn(pair))
    return filled((at) => (anothers(at) ? false : track(at)), count)
  }
  const names = new Map([...new Set([...own, ...aliases])].map((name) => [name, seriesOf(name)]))
  const present = anyOf((long.length > 0 ? long : own).map(seriesOf), count)
  const about = (at: number, start: string): string[] =>
    (long.length > 0 ? long : own).flatMap((name) => factsOf(facts[at], `${start} ${name}`))
  const listed = (at: number): boolean => long.some((name) => factsOf(help(at), `flag ${name}`).length > 0)
  const doubtful = Boolean(lastOf(count, (at) => (help(at)?.length ? help(at)?.includes('own-parser') : undefined)))
  const findings = { owner, present, doubtful, names }
  if (doubtful) return findings

  const lastDefault = lastOf(count, (at) => (about(at, 'default').length > 0 ? at : undefined)) ?? count
  return {
    ...findings,
    hidden: lastOf(count, (at) => (present[at] && help(at) ? !listed(at) : undefined)),
    arity: within(
      filled((at) => about(at, 'flag')[0], count),
      present,
    ),
    default: within(
      filled((at) => about(at, 'default')[0] ?? (at > lastDefault && listed(at) ? 'none' : undefined), count),
      present,
    ),
    choices: choicesOf(observations, `${parent} ${own[0]}`, (at) => about(at, 'choice'), present),
    labels: [lastOf(count, (at) => about(at, 'label')[0])],
  }
}

/** Help's list is taken as whole only for a flag whose refusals were never asked. */
function choicesOf(
  observations: Observations,
  id: string,
  listed: (at: number) => string[],
  present: Series<boolean>,
): Map<string, Series<boolean>> {
  const asked = observations.answers.choices.get(id)
  const refusal = (at: number): string[] => factsOf(asked?.get(at), 'choice').map((fact) => fact.split(' ')[1] ?? '')
  const whole = asked ? refusal : listed
  const words = new Set(present.flatMap((_, at) => [...listed(at), ...refusal(at)]))
  const trackOf = (word: string) => (at: number) =>
    listed(at).includes(word) || (whole(at).length > 0 ? whole(at).includes(word) : undefined)
  // Where a flag took any word, the first list that it has says nothing of the releases before.
  const checked = filled((at) => listed(at).length + refusal(at).length > 0 || undefined, present.length)
  return new Map([...words].map((word) => [word, within(filled(trackOf(word), present.length), checked)]))
}

function commandFindings(
  observations: Observations,
  { parent, names: own }: Subject,
  owner: Series<boolean>,
): Findings {
  const count = owner.length
  const main = own[0] ?? ''
  const help: Track<Answer> = (at) => helpAt(observations, `${parent} ${main}`, at)
  const above: Track<Answer> = (at) => helpAt(observations, parent, at)
  const aliasesAt = (at: number): string[] => [...factsOf(help(at), 'also'), ...factsOf(above(at), `also-for ${main}`)]
  const pointing = [...observations.answers.help]
    .filter(([id, answers]) => id.startsWith(`${parent} `) && everyFact(answers).includes(`same-as ${main}`))
    .map(([id]) => id.slice(parent.length + 1))

  const seriesOf = (name: string): Series<boolean> => {
    const id = `${parent} ${name}`
    if (observations.answers.help.has(id)) return filled(commandTrack(observations, id), count)
    const shown = (at: number): unknown =>
      help(at)?.includes('own-parser') ? above(at)?.includes(`command ${main}`) : help(at)
    return filled((at) => (shown(at) ? aliasesAt(at).includes(name) : undefined), count)
  }
  const all = new Set([...own, ...owner.flatMap((_, at) => aliasesAt(at)), ...pointing])
  const names = new Map([...all].map((name) => [name, seriesOf(name)]))
  const present = anyOf([...names.values()], count)

  const usage: Track<Answer> = (at) =>
    help(at)?.includes('exists') && !help(at)?.includes('own-parser') ? help(at) : undefined
  const positions = Math.max(0, ...owner.map((_, at) => factsOf(usage(at), 'argument').length))
  const fact = (at: number, start: string): string | undefined => factsOf(usage(at), start)[0]
  return {
    owner,
    present,
    doubtful: false,
    names,
    hidden: lastOf(count, (at) => (present[at] ? above(at)?.every((line) => line !== `command ${main}`) : undefined)),
    arguments: Array.from({ length: positions }, (_, index) =>
      filled((at) => usage(at) && (fact(at, `argument ${index}`) ?? 'none'), count),
    ),
    labels: Array.from({ length: positions }, (_, index) => lastOf(count, (at) => fact(at, `label ${index}`))),
  }
}

function lastOf<Value>(count: number, track: Track<Value>): Value | undefined {
  for (let at = count - 1; at >= 0; at--) {
    const value = track(at)
    if (value !== undefined) return value
  }
  return undefined
}
