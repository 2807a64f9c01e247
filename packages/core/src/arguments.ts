// Which words fill which of a command's arguments, and which flag took a word that was meant for one.
import type { Argument } from './entry.ts'
import { matches } from './pattern.ts'
import { knownStart, takesMany, type GivenFlag, type Placed, type Scene } from './scene.ts'
import type { Truth } from './truth.ts'

export interface Slot {
  argument: Argument
  words: Placed[]
}

export function fillArguments({ line, moment }: Scene): { slots: Slot[]; extra: Placed[] } {
  const extra = [...line.operands]
  const slots = (line.command.arguments ?? [])
    .filter((argument) => moment.has(argument) !== false)
    .map((argument) => ({ argument, words: extra.splice(0, takesMany(argument.arity) ? extra.length : 1) }))
  return { slots, extra }
}

export function wordsOfArgument(scene: Scene, name: string): Placed[] {
  return fillArguments(scene).slots.find(({ argument }) => argument.name === name)?.words ?? []
}

/** The values that a flag took although it could have done without them. */
function spareValues({ arity, values, index }: GivenFlag): Placed[] {
  if (arity === 'many') return values.slice(1)
  return arity === 'one' ? [] : values.filter((value) => value.index !== index)
}

export interface Swallowed {
  flag: GivenFlag
  value: Placed
  /** Whether the value is unlike the flag's own. */
  foreign: Truth
}

/** The word that was most likely meant as an argument, among those that flags took without needing them. */
export function findSwallowed({ line }: Scene): Swallowed | undefined {
  const candidates = line.flags.flatMap((flag) =>
    spareValues(flag).map((value): Swallowed => {
      const { looksLike = '^\\S*$' } = flag.entry
      const start = knownStart(value.word)
      if (typeof value.word === 'string') return { flag, value, foreign: !matches(looksLike, start) }
      // The start of a value need not match the pattern for a whole one, but several plain words are a sentence.
      const sentence = /^\p{L}+ \p{Ll}+ /u.test(start) && !matches(looksLike, start.trim())
      return { flag, value, foreign: sentence || 'word' }
    }),
  )
  return candidates.find(({ foreign }) => foreign === true) ?? candidates.at(-1)
}
