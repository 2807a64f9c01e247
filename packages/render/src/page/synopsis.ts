// How flags, arguments and whole commands are written.
import {
  inForce,
  mainName,
  needsWord,
  takesMany,
  type Argument,
  type Dictionary,
  type Entry,
  type Value,
} from '@cmddict/core'

export function placeholder({ name, arity }: Pick<Argument | Value, 'name' | 'arity'>): string {
  const words = takesMany(arity) ? `${name}...` : name
  return needsWord(arity) ? `<${words}>` : `[${words}]`
}

function withValue(names: string, flag: Entry, releases: readonly string[]): string {
  const value = inForce(flag.value, releases).at(-1)
  return value ? `${names} ${placeholder(value)}` : names
}

/** The names that the releases know, short flags first, and the value that a flag takes on the newest of them. */
export function termOf(entry: Entry, releases: readonly string[]): string {
  const names = inForce(entry.names, releases).map(({ name }) => name)
  const isShort = (name: string): number => Number(/^-[^-]$/.test(name))
  const listed = names.toSorted((one, other) => isShort(other) - isShort(one)).join(', ')
  return withValue(listed || mainName(entry), entry, releases)
}

/** The lines that the entry gives, or else those that follow from its grammar. */
export function usageOf(dictionary: Dictionary, entry: Entry, releases: readonly string[]): string[] {
  if (entry.usage) return entry.usage
  const name = inForce(entry.names, releases)[0]?.name ?? mainName(entry)
  if (entry.kind === 'hook') return []
  if (entry.kind === 'slash') return [name]
  const typed = entry.parent === undefined ? name : `${entry.parent} ${name}`
  if (entry.kind === 'flag') return [withValue(typed, entry, releases)]
  if (entry.kind === 'option') return [withValue(`cmddict run -- ${typed}`, entry, releases)]

  const mandatory = inForce(
    entry.mandatoryFlags?.flatMap((flag) => dictionary.find(entry.id, 'flag', flag)),
    releases,
  )
  const start = [
    typed,
    ...mandatory.map((flag) => withValue(mainName(flag), flag, releases)),
    ...(dictionary.names(entry.id, 'flag').length > mandatory.length ? ['[flags]'] : []),
  ].join(' ')
  const own = [start, ...inForce(entry.arguments, releases).map(placeholder)].join(' ')
  if (inForce(dictionary.children(entry.id, 'command'), releases).length === 0) return [own]
  return [...(entry.standalone || entry.arguments ? [own] : []), `${start} <command>`]
}
