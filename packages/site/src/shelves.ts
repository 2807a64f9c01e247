// The order in which the index and the matrix list entries.
import type { Dictionary, Entry, Kind, Text } from '@cmddict/core'
import { sortedByName } from '@cmddict/render'

export const SHELF_NAMES = {
  command: { en: 'Commands', zh: '子命令' },
  flag: { en: 'Flags', zh: 'Flag' },
  slash: { en: 'Slash commands', zh: '斜杠命令' },
  hook: { en: 'Hook events', zh: 'Hook 事件' },
} satisfies Partial<Record<Kind, Text>>

export type Shelf = keyof typeof SHELF_NAMES

/** The commands at any depth below one, each followed by its own. */
export function commandsBelow(dictionary: Dictionary, { id }: Entry): Entry[] {
  return sortedByName(dictionary.children(id, 'command')).flatMap((one) => [one, ...commandsBelow(dictionary, one)])
}

export function shelfOf(dictionary: Dictionary, owner: Entry, kind: Shelf): Entry[] {
  return kind === 'command' ? commandsBelow(dictionary, owner) : sortedByName(dictionary.children(owner.id, kind))
}
