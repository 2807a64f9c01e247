// What the answers of one release say of one thing. `undefined` always means that they do not say.
import { nameOf, parentOf } from './ask.ts'
import { type Answer, answerOf, everyFact, factsOf, type Observations } from './observations.ts'

export const PROGRAM = 'claude'

/** Something that can be read off each release, by its position. */
export type Track<Value> = (at: number) => Value | undefined

/** A command's help. It is empty too where a command above is missing. */
export function helpAt(observations: Observations, id: string, at: number): Answer | undefined {
  const own = answerOf(observations, 'help', id, at)
  if (own || id === PROGRAM) return own
  return helpAt(observations, parentOf(id), at)?.length === 0 ? [] : undefined
}

export function commandTrack(observations: Observations, id: string): Track<boolean> {
  return (at) => {
    const help = helpAt(observations, id, at)
    if (help) return help.length > 0
    return answerOf(observations, 'help', parentOf(id), at)?.includes(`command ${nameOf(id)}`) || undefined
  }
}

export function flagTrack(observations: Observations, id: string): Track<boolean> {
  const command = parentOf(id)
  const fact = `flag ${nameOf(id)} `
  return (at) => {
    const help = helpAt(observations, command, at)
    if (help?.some((candidate) => candidate.startsWith(fact))) return true
    // A command that reads its own arguments cannot be asked, so its help has the last word.
    if (help?.length === 0 || (help?.includes('own-parser') && !help.includes('no-help'))) return false
    return answerOf(observations, 'flag', id, at)?.includes('known')
  }
}

/** Every name that some answer of a topic has after `start`, as an id under the thing that was asked about. */
export function idsNamed(observations: Observations, topic: 'help' | 'session' | 'events', start: string): string[] {
  const ids = new Set<string>()
  for (const [id, answers] of observations.answers[topic]) {
    for (const fact of factsOf(everyFact(answers), start)) ids.add(`${id} ${fact.split(' ')[0]}`)
  }
  return [...ids]
}

/** The ids that some release answered for with more than nothing. */
export function idsFound(observations: Observations, topic: 'help' | 'flag' | 'slash'): string[] {
  const found = [...observations.answers[topic]].filter(([, answers]) => everyFact(answers).length > 0)
  return found.map(([id]) => id)
}

export function flagIds(observations: Observations): string[] {
  const named = [...observations.answers.value].flatMap(([id, answers]) =>
    factsOf(everyFact(answers), 'flag').map((fact) => `${parentOf(id)} ${fact.split(' ')[0]}`),
  )
  return [...new Set([...idsNamed(observations, 'help', 'flag'), ...idsFound(observations, 'flag'), ...named])]
}

export function slashIds(observations: Observations): string[] {
  return [...new Set([...idsNamed(observations, 'session', 'slash'), ...idsFound(observations, 'slash')])]
}

export function slashTrack(observations: Observations, id: string): Track<boolean> {
  return (at) =>
    answerOf(observations, 'session', PROGRAM, at)?.includes(`slash ${nameOf(id)}`) ||
    answerOf(observations, 'slash', id, at)?.includes('known')
}

export function hookIds(observations: Observations): string[] {
  return idsNamed(observations, 'events', 'hook')
}

export function hookTrack(observations: Observations, id: string): Track<boolean> {
  return (at) =>
    answerOf(observations, 'events', PROGRAM, at)?.includes(`hook ${nameOf(id)}`) ??
    answerOf(observations, 'hook', id, at)?.includes('known')
}

export function commandIds(observations: Observations): string[] {
  const ids = new Set([...idsNamed(observations, 'help', 'command'), ...idsFound(observations, 'help')])
  return [...ids].filter((id) => id !== PROGRAM)
}

/** Every command has the program's help flag, and one entry describes them all. */
export function isInheritedHelp(id: string): boolean {
  return parentOf(id) !== PROGRAM && ['--help', '-h'].includes(nameOf(id))
}

/** For each kind of name: those that some release has, and which releases have one. */
export const KINDS = [
  { kind: 'command', idsOf: commandIds, trackOf: commandTrack },
  { kind: 'flag', idsOf: flagIds, trackOf: flagTrack },
  { kind: 'slash', idsOf: slashIds, trackOf: slashTrack },
  { kind: 'hook', idsOf: hookIds, trackOf: hookTrack },
] as const

export function observedIds(observations: Observations): string[] {
  const ids = KINDS.flatMap(({ idsOf }) => idsOf(observations))
  return ids.filter((id) => !isInheritedHelp(id))
}
