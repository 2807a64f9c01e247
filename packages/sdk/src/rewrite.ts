// What plugins ask of a line, and how they change it.
import { evaluate, Failure, findFlag, lastIndexOf, textOf, type Scene, type Text, type Truth } from '@cmddict/core'
import type { Launch } from './launch.ts'

/** The last value of a flag. */
export function flagValue(scene: Scene, name: string): string | undefined {
  const word = findFlag(scene, name)?.values.at(-1)?.word
  return word === undefined ? undefined : textOf(word)
}

/** The values of every use of a flag, given by its main name. */
export function flagValues({ line }: Scene, name: string): string[] {
  return line.flags
    .filter(({ entry }) => entry.names[0]?.name === name)
    .flatMap(({ values }) => values.map(({ word }) => textOf(word)))
}

/** One of the conditions that the program's entry names. */
export function condition(scene: Scene, named: string): Truth {
  return evaluate({ named }, scene)
}

/** Whether the line does its work with this command, and does not just print help or a version. */
export function runs({ line }: Scene, command: string): boolean {
  return line.command.id === command && !line.flags.some(({ entry }) => entry.ends)
}

/** Adds a switch unless it is there, or gives a flag a value in place of the one that it has. */
export function setFlag(launch: Launch, [name, ...value]: readonly [string, string?], why: Text): void {
  const scene = launch.read()
  const { dictionary, line } = scene
  const given = findFlag(scene, name)
  if (value.length === 0 && (given || line.strangers.some((one) => one.name === name))) return
  // A flag of the program's own counts only before a subcommand.
  const own = dictionary.find(line.command.id, 'flag', name).length > 0
  const end = Math.min(line.separator ?? launch.args.length, (own ? undefined : line.commands[1]?.index) ?? Infinity)
  const [start, count] = given ? [given.index, lastIndexOf(given) - given.index + 1] : [end, 0]
  launch.rewrite(launch.args.toSpliced(start, count, name, ...(value as string[])), why)
}

/** The error for two flags or options that exclude each other. */
export function notTogether(one: string, other: string): Failure {
  return new Failure({
    en: `\`${one}\` and \`${other}\` cannot be used together. Leave one out.`,
    zh: `\`${one}\` 和 \`${other}\` 不能同时使用，请去掉其中一个。`,
  })
}
