import { mainName, textOf, type Dictionary, type Entry, type GivenFlag } from '@cmddict/core'
import type { Flags } from '@cmddict/sdk'

/** `owners` are the commands whose flags' defaults count. */
export function flagsOf(dictionary: Dictionary, given: readonly GivenFlag[], owners: readonly Entry[]): Flags {
  const uses = (name: string): GivenFlag[] => given.filter(({ entry }) => mainName(entry) === name)
  const values = (name: string): string[] => uses(name).flatMap((flag) => flag.values.map(({ word }) => textOf(word)))
  const byDefault = (name: string): string | undefined =>
    owners
      .flatMap(({ id }) => [...dictionary.find(id, 'flag', name), ...dictionary.find(id, 'option', name)])[0]
      ?.default?.at(-1)?.value
  return { has: (name) => uses(name).length > 0, values, value: (name) => values(name).at(-1) ?? byDefault(name) }
}
