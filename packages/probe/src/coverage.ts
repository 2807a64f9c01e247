// How much has been measured, and how precisely.
import { isLetter } from './ask.ts'
import type { Observations } from './observations.ts'
import { isInheritedHelp, KINDS } from './seen.ts'
import { changesOf, filled } from './spans.ts'

export interface Tally {
  /** An alias counts as a name, unless it is a single letter. */
  names: number
  /** The points at which a name came or went. */
  boundaries: number
  /** Those with an answer from the releases on both sides. */
  exact: number
}

type Tallies = Record<(typeof KINDS)[number]['kind'], Tally>

export interface Coverage extends Tallies {
  releases: number
  asked: number
}

export function coverageOf(observations: Observations): Coverage {
  const count = observations.releases.length
  const tally = ({ idsOf, trackOf }: (typeof KINDS)[number]): Tally => {
    const ids = idsOf(observations).filter((id) => !isInheritedHelp(id) && !isLetter(id))
    const changes = ids.flatMap((id) => changesOf(filled(trackOf(observations, id), count)))
    return {
      names: ids.length,
      boundaries: changes.length,
      exact: changes.filter(({ from, to }) => to - from === 1).length,
    }
  }
  const questions = Object.values(observations.answers).flatMap((topic) => [...topic.values()])
  return {
    releases: count,
    asked: new Set(questions.flatMap((answers) => [...answers.keys()])).size,
    ...(Object.fromEntries(KINDS.map((one) => [one.kind, tally(one)])) as Tallies),
  }
}
