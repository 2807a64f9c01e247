export const LANGS = ['en', 'zh'] as const
export type Lang = (typeof LANGS)[number]

/**
 * Words in every language. The only markup is `code` between backticks, a blank line between paragraphs,
 * and "- " before the items of a list.
 */
export type Text = Readonly<Record<Lang, string>>

/** Words that read the same in every language, such as a quoted error. */
export function verbatim(words: string): Text {
  return { en: words, zh: words }
}

/** Joins the texts that are there. English takes `separator`; Chinese, which sets no spaces, takes `zhSeparator`. */
export function joinTexts(texts: readonly (Text | undefined)[], separator = ' ', zhSeparator = ''): Text {
  const present = texts.filter((text) => text !== undefined)
  return { en: present.map(({ en }) => en).join(separator), zh: present.map(({ zh }) => zh).join(zhSeparator) }
}

/** Puts values in the place of each `{name}`. A name that has no value stays as written. */
export function fill(template: string, values: Readonly<Record<string, string | undefined>>): string {
  return template.replaceAll(
    /\{(\w+)\}/g,
    (whole, name: string) => (Object.hasOwn(values, name) ? values[name] : undefined) ?? whole,
  )
}

const EXCERPT_LENGTH = 60

/** The start of a user's word, short enough to quote in a message. */
export function excerpt(word: string): string {
  const [line = ''] = word.slice(0, EXCERPT_LENGTH).split(/[\r\n]/, 1)
  return line.length < word.length ? `${line}…` : line
}
