// Names that no help lists, and where to try them.
import { join } from 'node:path'
import { readJson } from './observations.ts'

export interface Candidates {
  /** Ids by the release to try them on, or by `newest`. Whatever is found spreads to the neighbours. */
  guesses: Record<string, string[] | undefined>
  /** Flags whose choices only a refusal lists, each with the words that it may take without listing them. */
  choices: Record<string, string[]>
}

/** The file keeps names as words under their command, to stay short: `{ "newest": { "claude mcp": "--a --b c" } }`. */
interface CandidatesFile {
  guesses?: Record<string, Record<string, string>>
  choices?: Candidates['choices']
}

export function readCandidates(folder: string): Candidates {
  const { guesses = {}, choices = {} }: CandidatesFile = readJson<never>(join(folder, 'candidates.json'))
  const ids = (commands: Record<string, string>): string[] =>
    Object.entries(commands).flatMap(([command, names]) => names.split(' ').map((name) => `${command} ${name}`))
  return { choices, guesses: Object.fromEntries(Object.entries(guesses).map(([at, names]) => [at, ids(names)])) }
}
