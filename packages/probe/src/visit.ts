// One visit to a release: work out what is worth asking it, ask, and record the answers.
import { isLetter, nameOf, parentOf, type Run, wordsOf } from './ask.ts'
import { askCommand } from './ask-command.ts'
import { askChoices, askFlags, askValue } from './ask-flags.ts'
import { type Answer, answerOf, everyFact, factsOf, type Observations, record, type Topic } from './observations.ts'
import { essence, neighbour, type Place, skipping, splits, STRIDE, wanted, WIDE_STRIDE } from './plan.ts'
import { flagIds, flagTrack, helpAt, idsFound, PROGRAM, type Track } from './seen.ts'

export interface Visit {
  observations: Observations
  at: number
  /** The widest stride that lands here. */
  stride: number
  /** Starts the release, which is installed on first use. */
  run: Run
  /** Ids to try here although no neighbour has them. */
  guesses: readonly string[]
  /** Flags whose choices only a refusal lists, each with the words that it may take without listing them. */
  choices: Readonly<Record<string, readonly string[]>>
  failed: (topic: Topic, id: string, at: number) => boolean
  fail: (topic: Topic, id: string) => void
}

export function placeOf({ observations, at, stride, failed }: Visit, topic: Topic, id: string): Place {
  const isProgramsOwn =
    topic === 'help' ? id === PROGRAM : topic !== 'slash' && topic !== 'hook' && parentOf(id) === PROGRAM
  const anchor = stride >= (isProgramsOwn ? STRIDE : WIDE_STRIDE)
  return { at, anchor, count: observations.releases.length, failed: (other) => failed(topic, id, other) }
}

export function keep(visit: Visit, topic: Topic, id: string, answer: Answer | undefined): void {
  if (answer) record(visit.observations, topic, id, visit.at, answer)
  else visit.fail(topic, id)
}

export function unasked({ observations, at, failed }: Visit, topic: Topic, id: string): boolean {
  return !answerOf(observations, topic, id, at) && !failed(topic, id, at)
}

export async function visitCommands(visit: Visit): Promise<void> {
  const { observations, at } = visit
  const guesses = visit.guesses.filter((id) => /^[a-z]/.test(nameOf(id)))
  const ids = new Set([PROGRAM, ...idsFound(observations, 'help'), ...guesses].toSorted())
  for (const id of ids) {
    const listed = answerOf(observations, 'help', parentOf(id), at)?.includes(`command ${nameOf(id)}`)
    const place = placeOf(visit, 'help', id)
    const track: Track<string> = (other) => essence(helpAt(observations, id, other))
    const surprising = listed && !neighbour(track, place, -1)?.[1] && !neighbour(track, place, 1)?.[1]
    const due =
      guesses.includes(id) || surprising || (place.anchor && (listed || id === PROGRAM)) || wanted(track, place)
    if (due) await readHelp(visit, id)
    for (const name of factsOf(answerOf(observations, 'help', id, at), 'command')) ids.add(`${id} ${name}`)
  }
}

async function readHelp(visit: Visit, id: string): Promise<void> {
  const { observations, at, run } = visit
  if (nameOf(id) === 'help') await readHelp(visit, parentOf(id))
  if (helpAt(observations, id, at) || !unasked(visit, 'help', id)) return
  keep(visit, 'help', id, await askCommand(run, id, answerOf(observations, 'help', parentOf(id), at)))
}

export async function visitFlags(visit: Visit): Promise<void> {
  const { observations, at, run } = visit
  const known = flagIds(observations)
  const mentioned = [...observations.answers.help]
    .flatMap(([id, answers]) => factsOf(answers.get(at), 'mentions').map((name) => `${id} ${name}`))
    .filter((id) => !known.includes(id) && !observations.answers.flag.has(id))
  const guesses = [...visit.guesses.filter((id) => nameOf(id).startsWith('-')), ...mentioned]
  const due = known.filter((id) => isFlagDue(visit, id))
  const ids = [...new Set([...due, ...guesses])]

  for (const command of new Set(ids.map(parentOf))) {
    const open = (id: string): boolean =>
      parentOf(id) === command && unasked(visit, 'flag', id) && flagTrack(observations, id)(at) === undefined
    if (!ids.some(open)) continue
    // Between two help pages that agree, a third would say the same.
    const pages: Track<Answer> = (other) => helpAt(observations, command, other)
    const [before, after] = ([-1, 1] as const).map(
      (step) => neighbour(pages, placeOf(visit, 'help', command), step)?.[1],
    )
    const agreed =
      essence(before) === essence(after) &&
      !ids.filter(open).some((id) => factsOf(before, `flag ${nameOf(id)}`).length > 0)
    if (!agreed || !before) await readHelp(visit, command)
    const help = pages(at) ?? (agreed ? before : undefined)
    const asked = ids.filter(open)
    if (!help?.includes('exists') || help.includes('own-parser')) {
      continue
    }
    // A flag that acts before the parser would spoil the run for the others, and some act only as the first word.
    const likely = asked.filter(
      (id) => hasAnswered(observations, id, 'known') && !hasAnswered(observations, id, 'early'),
    )
    for (const batch of [likely, ...asked.filter((id) => !likely.includes(id)).map((id) => [id])]) {
      const answers = await askFlags(run, wordsOf(command), batch.map(nameOf), (name) =>
        known.includes(`${PROGRAM} ${name}`),
      )
      for (const id of batch) keep(visit, 'flag', id, answers.get(nameOf(id)))
    }
  }
}

/**
 * Most flags arrive and leave with their line in help, whose boundaries are found first and at one run for all. So the
 * release just outside such a boundary is asked before any other.
 */
function isFlagDue(visit: Visit, id: string): boolean {
  const { observations, at } = visit
  const track = flagTrack(observations, id)
  if (track(at) !== undefined) return false
  // A letter is worth a run only where a flag that it has stood for is there.
  if (isLetter(id) && !mainsOf(observations, id).some((main) => flagTrack(observations, main)(at))) return false
  const silent: Track<boolean> = (other) =>
    visit.failed('help', parentOf(id), other) || helpAt(observations, parentOf(id), other)?.includes('no-help')
  const place = skipping(silent, placeOf(visit, 'flag', id))
  // A flag that costs a run of its own gets the wider stride.
  if (['early', 'picky'].some((fact) => hasAnswered(observations, id, fact)))
    place.anchor &&= visit.stride === WIDE_STRIDE
  const having = [neighbour(track, place, -1), neighbour(track, place, 1)].filter((side) => side?.[1])
  const edge = having.length === 1 ? having[0]?.[0] : undefined
  if (edge === undefined || visit.stride === WIDE_STRIDE || answerOf(observations, 'flag', id, edge))
    return wanted(track, place)
  const outside = edge + Math.sign(at - edge)
  return place.failed(outside) ? wanted(track, place) : at === outside
}

/** What hidden flags take is asked on the first and last anchor that hides them, and between those if they differ. */
export async function visitValues(visit: Visit): Promise<void> {
  const { observations, at, run } = visit
  for (const id of idsFound(observations, 'flag')) {
    if (!unasked(visit, 'value', id) || answerOf(observations, 'flag', id, at)?.includes('early')) continue
    const place = placeOf(visit, 'value', id)
    const hidden: Track<boolean> = (other) => {
      const known = flagTrack(observations, id)(other)
      return known && Boolean(answerOf(observations, 'flag', id, other)?.length)
    }
    const outermost = (): boolean => !neighbour(hidden, place, -1)?.[1] || !neighbour(hidden, place, 1)?.[1]
    const due =
      (hidden(at) && (place.anchor ? outermost() : !observations.answers.value.has(id))) ||
      splits((other) => essence(answerOf(observations, 'value', id, other)), place)
    if (!due) continue
    const path = wordsOf(parentOf(id))
    const known =
      flagTrack(observations, id)(at) ?? (await askFlags(run, path, [nameOf(id)], () => true)).get(nameOf(id))?.length
    keep(visit, 'value', id, known ? await askValue(run, path, nameOf(id)) : undefined)
  }
}

export async function visitChoices(visit: Visit): Promise<void> {
  const { observations, at, run } = visit
  const picky = idsFound(observations, 'flag').filter((id) => hasAnswered(observations, id, 'picky'))
  for (const id of new Set([...Object.keys(visit.choices), ...picky])) {
    const has = flagTrack(observations, id)
    const track: Track<string> = (other) => essence(answerOf(observations, 'choices', id, other))
    const place = placeOf(visit, 'choices', id)
    if (!unasked(visit, 'choices', id) || has(at) === false) continue
    if (!(visit.stride === WIDE_STRIDE && has(at)) && !splits(track, place)) continue
    keep(visit, 'choices', id, await askChoices(run, wordsOf(parentOf(id)), nameOf(id), visit.choices[id] ?? []))
  }
}

function mainsOf({ answers }: Observations, alias: string): string[] {
  const facts = everyFact(answers.help.get(parentOf(alias)))
  return factsOf(facts, `alias ${nameOf(alias)}`).map((name) => `${parentOf(alias)} ${name}`)
}

function hasAnswered({ answers }: Observations, id: string, fact: string): boolean {
  return everyFact(answers.flag.get(id)).includes(fact)
}
