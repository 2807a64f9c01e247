// The part of a visit that is about what a session has: slash commands and hook events.
import { nameOf } from './ask.ts'
import { askEventList, askHooks } from './ask-hooks.ts'
import { askSession, askSlashes } from './ask-slash.ts'
import { answerOf } from './observations.ts'
import { neighbour, skipping, wanted, WIDE_STRIDE } from './plan.ts'
import { FOLDER } from './sandbox.ts'
import { hookIds, hookTrack, PROGRAM, slashIds, slashTrack, type Track } from './seen.ts'
import { keep, placeOf, unasked, type Visit } from './visit.ts'

export async function visitSlashes(visit: Visit): Promise<void> {
  const { observations, at, run } = visit
  // A prompt that is the path of the sandbox's folder is taken for that path, so a command of that name cannot be asked.
  const guesses = visit.guesses.filter((id) => nameOf(id).startsWith('/') && nameOf(id) !== FOLDER)
  const due = slashIds(observations).filter((id) => {
    const silent: Track<boolean> = (other) =>
      answerOf(observations, 'session', PROGRAM, other)?.every(
        (fact) => fact !== 'tells' && fact !== `slash ${nameOf(id)}`,
      )
    return wanted(slashTrack(observations, id), skipping(silent, placeOf(visit, 'slash', id)))
  })
  const ids = [...new Set([...due, ...guesses])]
  if (unasked(visit, 'session', PROGRAM) && (ids.length > 0 || visit.stride === WIDE_STRIDE)) {
    keep(visit, 'session', PROGRAM, await askSession(run))
  }
  const open = ids.filter((id) => unasked(visit, 'slash', id) && slashTrack(observations, id)(at) === undefined)
  if (!answerOf(observations, 'session', PROGRAM, at)?.includes('tells')) return
  const answers = await askSlashes(run, open.map(nameOf))
  for (const id of open) keep(visit, 'slash', id, answers.get(nameOf(id)))
}

export async function visitHooks(visit: Visit): Promise<void> {
  const { observations, at, run } = visit
  if (at === observations.releases.length - 1 && unasked(visit, 'events', PROGRAM)) {
    keep(visit, 'events', PROGRAM, await askEventList(run))
  }
  const ids = hookIds(observations).filter((id) => {
    const track = hookTrack(observations, id)
    const guessed = visit.guesses.includes(id) && track(at) === undefined && unasked(visit, 'hook', id)
    return guessed || wanted(track, placeOf(visit, 'hook', id))
  })
  if (ids.length === 0) return
  const isLikely = (id: string): boolean =>
    neighbour(hookTrack(observations, id), placeOf(visit, 'hook', id), -1)?.[1] !== false
  const answers = await askHooks(run, ids.filter(isLikely).map(nameOf), ids.filter((id) => !isLikely(id)).map(nameOf))
  for (const id of ids) keep(visit, 'hook', id, answers.get(nameOf(id)))
}
