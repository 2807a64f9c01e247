import { read } from './check.ts'
import type { Dictionary } from './dictionary.ts'
import type { Entry } from './entry.ts'
import type { ForeignFlag } from './parse.ts'
import { lastIndexOf, takesMany, textOf, type GivenFlag, type Scene } from './scene.ts'
import { newestRelease } from './target.ts'

function wantsMore({ arity, values, index }: GivenFlag): boolean {
  return values[0]?.index !== index && (takesMany(arity) || (arity === 'optional' && values.length === 0))
}

/**
 * Takes cmddict's options out of a program's arguments: those that entries add to the command, and `general`.
 * They count only where a flag can stand, and a real flag of the same name, in any release, wins.
 */
export function takeOptions(
  dictionary: Dictionary,
  program: string,
  args: readonly string[],
  general: readonly Entry[],
): { args: string[]; options: GivenFlag[]; scene: Scene } {
  const foreign: ForeignFlag = (command, name) =>
    dictionary.find(command.id, 'option', name)[0] ??
    general.find(({ names }) => names.some((alias) => alias.name === name))
  const release = newestRelease(dictionary.program(program))
  const scene = read(dictionary, { program, args, context: {} }, release, { foreign })
  const options = scene.line.flags.filter(({ entry }) => entry.kind === 'option' || general.includes(entry))
  const taken = (index: number): boolean =>
    options.some((option) => index >= option.index && index <= lastIndexOf(option))
  const { flags, operands, separator } = scene.line
  // An option may be all that kept a flag from swallowing the next argument. Then `--` takes over that job.
  const exposed = flags.some((flag) => {
    if (!taken(lastIndexOf(flag) + 1)) return false
    const next = args.findIndex((_, index) => index > lastIndexOf(flag) && !taken(index))
    return !options.includes(flag) && wantsMore(flag) && operands.some(({ index }) => index === next)
  })
  const moved = new Set(exposed ? [separator, ...operands.map(({ index }) => index)] : [])
  const left = args.filter((_, index) => !taken(index) && !moved.has(index))
  return { args: exposed ? [...left, '--', ...operands.map(({ word }) => textOf(word))] : left, options, scene }
}
