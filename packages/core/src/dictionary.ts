import type { Entry, Kind, Program } from './entry.ts'
import { Failure } from './failure.ts'

/** For each kind and parent, the slots of the entries that go by each name. */
export type Catalogue = Record<string, Record<string, number[]>>

/** Compiled entries that are read only when asked for, so that a look-up costs the same in a dictionary of any size. */
export interface Source {
  catalogue: Catalogue
  size: number
  load: (slot: number) => Entry
}

export interface Dictionary {
  get: (id: string) => Entry | undefined
  /** Throws a Failure if there is no such program. */
  program: (id: string) => Program
  programs: () => Program[]
  /** The entries that have had this name. There are several if a name moved from one thing to another. */
  find: (parent: string, kind: Kind, name: string) => Entry[]
  /** Every name and alias under a command, without reading any entry. */
  names: (parent: string, kind: Kind) => string[]
  children: (parent: string, kind: Kind) => Entry[]
  all: () => Entry[]
}

const KINDS: readonly Kind[] = ['program', 'command', 'flag', 'slash', 'hook', 'option']

const shelfKey = (parent: string, kind: Kind): string => `${kind} ${parent}`

export function mainName(entry: Entry): string {
  return entry.id.slice(entry.id.lastIndexOf(' ') + 1)
}

export function programIdOf(entry: Entry): string {
  return entry.id.split(' ', 1)[0] ?? entry.id
}

export function catalogueOf(entries: readonly Entry[]): Catalogue {
  const catalogue: Catalogue = {}
  for (const [slot, entry] of entries.entries()) {
    const shelf = (catalogue[shelfKey(entry.parent ?? '', entry.kind)] ??= Object.create(null) as Catalogue[string])
    for (const { name } of entry.names) (shelf[name] ??= []).push(slot)
  }
  return catalogue
}

export function sourceOf(entries: readonly Entry[]): Source {
  return { catalogue: catalogueOf(entries), size: entries.length, load: (slot) => entries[slot] as Entry }
}

/** An entry in a later source replaces the one with its id in an earlier source. */
export function createDictionary(sources: readonly Source[]): Dictionary {
  const gather = (slotsIn: (source: Source) => Iterable<number>): Entry[] => {
    const entries = new Map<string, Entry>()
    for (const source of sources) {
      for (const slot of slotsIn(source)) {
        const entry = source.load(slot)
        entries.set(entry.id, entry)
      }
    }
    return [...entries.values()]
  }
  const shelf = (source: Source, parent: string, kind: Kind): Catalogue[string] =>
    source.catalogue[shelfKey(parent, kind)] ?? {}

  // Only hits are kept, so the words of a large input cannot make this grow.
  const hits = new Map<string, Entry[]>()
  const find: Dictionary['find'] = (parent, kind, name) => {
    const key = `${shelfKey(parent, kind)}\0${name}`
    let found = hits.get(key)
    if (found === undefined) {
      found = gather((source) => {
        const names = shelf(source, parent, kind)
        return (Object.hasOwn(names, name) && names[name]) || []
      })
      if (found.length > 0) hits.set(key, found)
    }
    return found
  }
  const children: Dictionary['children'] = (parent, kind) =>
    gather((source) => Object.values(shelf(source, parent, kind)).flat())

  return {
    find,
    children,
    get(id) {
      const cut = id.lastIndexOf(' ')
      const [parent, name] = [id.slice(0, Math.max(cut, 0)), id.slice(cut + 1)]
      return KINDS.flatMap((kind) => find(parent, kind, name)).find((entry) => entry.id === id)
    },
    program(id) {
      const [program] = find('', 'program', id)
      if (program) return program as Program
      const known = this.names('', 'program').join(', ')
      throw new Failure({
        en: `There is no dictionary for \`${id}\`. The line must start with one of: ${known}.`,
        zh: `没有 \`${id}\` 的字典。命令行必须以下列程序之一开头：${known}。`,
      })
    },
    programs: () => children('', 'program') as Program[],
    names: (parent, kind) => [...new Set(sources.flatMap((source) => Object.keys(shelf(source, parent, kind))))],
    all: () => gather(({ size }) => Array.from({ length: size }, (_, slot) => slot)),
  }
}

/** An entry, then the commands above it, up to its program. */
export function lineage(dictionary: Dictionary, entry: Entry): Entry[] {
  const parent = entry.parent === undefined ? undefined : dictionary.get(entry.parent)
  return parent ? [entry, ...lineage(dictionary, parent)] : [entry]
}
