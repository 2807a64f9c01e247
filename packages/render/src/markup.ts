// The markup of a Text: `code`, a blank line between paragraphs, and "- " before the items of a list.

export interface Span {
  text: string
  code: boolean
}

export type Block = { type: 'paragraph'; spans: Span[] } | { type: 'list'; items: Span[][] }

/** A backtick that has no partner on its line is plain text. */
export function parseInline(words: string): Span[] {
  return words
    .split(/`([^`\n]+)`/)
    .map((text, index) => ({ text, code: index % 2 === 1 }))
    .filter(({ text }) => text !== '')
}

/** The compiler has already joined the lines of each paragraph, so every line is a paragraph or an item. */
export function parseMarkup(words: string): Block[] {
  const blocks: Block[] = []
  for (const line of words.split('\n').filter((one) => one.trim() !== '')) {
    const last = blocks.at(-1)
    if (!line.startsWith('- ')) blocks.push({ type: 'paragraph', spans: parseInline(line) })
    else if (last?.type === 'list') last.items.push(parseInline(line.slice(2)))
    else blocks.push({ type: 'list', items: [parseInline(line.slice(2))] })
  }
  return blocks
}

/** The words on one line, without their markup. */
export function plainText(words: string): string {
  return parseInline(words.replaceAll(/\s*\n\s*/g, ' '))
    .map(({ text }) => text)
    .join('')
}

/** Marks words as code. The markup has no escape, so a backtick inside them becomes an apostrophe. */
export function code(words: string): string {
  return `\`${words.replaceAll('`', "'").replaceAll('\n', ' ') || '""'}\``
}
