import { read } from './check.ts'
import type { Dictionary } from './dictionary.ts'
import type { Entry } from './entry.ts'
import type { ForeignFlag } from './parse.ts'
import { lastIndexOf, type GivenFlag, type Scene } from './scene.ts'
import { newestRelease } from './target.ts'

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
  return { args: args.filter((_, index) => !taken(index)), options, scene }
}
