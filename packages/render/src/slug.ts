import type { Entry } from '@cmddict/core'

/** A word in lower-case letters, digits and `-_~`. No two words give the same result. */
export function safeWord(word: string): string {
  return word.replaceAll(/[^a-z\d-]/gu, (character) =>
    /[A-Z]/.test(character) ? `_${character.toLowerCase()}` : `~${character.codePointAt(0)?.toString(16)}~`,
  )
}

const swapCase = (letter: string): string => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase())

/** Drops what every name of a kind starts with. An unusual start stays, so that it still tells two names apart. */
function bareName(kind: Entry['kind'], name: string): string {
  if (kind === 'hook') return name.replace(/^[a-z]/i, swapCase)
  if (kind === 'slash') return name.replace(/^\//, '')
  return kind === 'flag' || kind === 'option' ? name.replace(/^--(?=[^-])/, '') : name
}

/**
 * The name of an entry's file or anchor, such as `flag.git.commit.dry-run`. It depends on that entry alone, needs no
 * escaping in a URL, and differs from every other slug even where file names ignore case.
 */
export function slugOf({ id, kind }: Pick<Entry, 'id' | 'kind'>): string {
  const words = id.split(' ')
  return [kind, ...[...words.slice(0, -1), bareName(kind, words.at(-1) ?? '')].map(safeWord)].join('.')
}
