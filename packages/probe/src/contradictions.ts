// Holds compiled entries against the raw answers. It shares no reasoning with the code that writes gates.
import { type Dictionary, type Entry, type Gated, holds, type Kind, lineage } from '@cmddict/core'
import { nameOf, parentOf } from './ask.ts'
import { factsOf, type Observations } from './observations.ts'
import { helpAt, isInheritedHelp, KINDS } from './seen.ts'

/** One line for each answer that the dictionary disagrees with. A bracket that covers an answer disagrees too. */
export function contradictions(dictionary: Dictionary, observations: Observations): string[] {
  const { releases, answers } = observations
  const versionAt = (at: number): string => releases[at]?.version ?? ''
  const found: string[] = []

  /** The entries that have a name on a release. */
  function bearers(id: string, kind: Kind, at: number): Entry[] {
    const has = (thing: Gated): boolean => holds(thing, versionAt(at)) === true
    const above = parentOf(id)
    const [command] = dictionary.find(parentOf(above), 'command', nameOf(above))
    return dictionary
      .find(command?.id ?? above, kind, nameOf(id))
      .filter(
        (entry) =>
          entry.names.some((name) => name.name === nameOf(id) && has(name)) && lineage(dictionary, entry).every(has),
      )
  }

  for (const { kind, idsOf, trackOf } of KINDS) {
    const refused = kind === 'slash' ? [] : answers[kind === 'command' ? 'help' : kind].keys()
    for (const id of new Set(
      [...idsOf(observations), ...refused].filter((other) => other.includes(' ') && !isInheritedHelp(other)),
    )) {
      const track = trackOf(observations, id)
      // A session without an account may hide a slash command, and a help page that is written by hand may skip a flag.
      const doubtful = (at: number): boolean | undefined =>
        kind === 'slash' || (kind === 'flag' && helpAt(observations, parentOf(id), at)?.includes('own-parser'))
      // A flag that was asked under an alias of its command says nothing of releases that lack the alias.
      const sure = (at: number): boolean => track(at) || (!doubtful(at) && dictionary.get(parentOf(id)) !== undefined)
      const wrong = [...releases.keys()].find(
        (at) => track(at) !== undefined && sure(at) && track(at) !== bearers(id, kind, at).length > 0,
      )
      if (wrong !== undefined) found.push(`${id}: ${versionAt(wrong)} ${track(wrong) ? 'has' : 'lacks'} it`)
    }
  }

  for (const topic of ['help', 'value', 'choices'] as const) {
    for (const [asked, all] of answers[topic]) {
      const command = topic === 'help' ? asked : parentOf(asked)
      for (const [at, answer] of all) {
        if (answer.includes('own-parser')) continue
        const inForce = <Thing extends Gated>(things: Thing[] = []): Thing[] =>
          things.filter((thing) => holds(thing, versionAt(at)) === true)
        const check = (start: string, agrees: (entry: Entry, word: string) => boolean): void => {
          for (const [name, word = ''] of factsOf(answer, start).map((fact) => fact.split(/ (.*)/))) {
            const wrong = bearers(`${command} ${name}`, 'flag', at).some((entry) => !agrees(entry, word))
            if (wrong) found.push(`${command} ${name}: ${versionAt(at)} has ${start} ${word}`)
          }
        }
        check('flag', ({ value }, word) =>
          [word, word === 'none' && 'optional'].includes(inForce(value)[0]?.arity ?? 'none'),
        )
        check('choice', ({ choices }, word) => inForce(choices).some(({ name }) => name === word))
        check('default', (entry, word) => inForce(entry.default).some(({ value }) => value === word))

        if (topic !== 'help' || !answer.includes('exists')) continue
        const observed = factsOf(answer, 'argument')
          .map((fact) => fact.split(' ')[1])
          .join(', ')
        const written = inForce(dictionary.get(command)?.arguments)
          .map(({ arity }) => arity)
          .join(', ')
        if (dictionary.get(command) && observed !== written)
          found.push(`${command}: ${versionAt(at)} has arguments (${observed})`)
      }
    }
  }
  return found
}
