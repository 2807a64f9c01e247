import type { Text } from '@cmddict/core'

const WIDE = '[\\p{Script=Han}\\u3000-\\u303f\\uff00-\\uffef]'
const PUNCTUATION = '[\\u3000-\\u303f\\uff00-\\uffef]'
const FOLDED = new RegExp(`(?<=${WIDE}) (?=${WIDE})|(?<=${PUNCTUATION}) | (?=${PUNCTUATION})`, 'gu')

/** Undoes the line breaks that only served to keep a YAML file narrow. */
function unwrap(words: string): string {
  return words
    .trim()
    .replaceAll(/[^\S\n]*\n[^\S\n]*/g, '\n')
    .replaceAll(/\n{3,}/g, '\n\n')
    .replaceAll(/(?<!\n)\n(?!\n|- )/g, ' ')
}

export function tidy({ en, zh }: Text): Text {
  return { en: unwrap(en), zh: unwrap(zh).replaceAll(FOLDED, '') }
}
