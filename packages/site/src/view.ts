// Where a page stands, which decides its language and the way from it to every other page.
import type { Dictionary, Entry, Lang, Program, Text } from '@cmddict/core'
import { parseInline, parseMarkup, slugOf, type Span } from '@cmddict/render'
import { safeWord } from '@cmddict/render/slug'
import { h, type Content } from './html.ts'
import type { Timeline } from './timeline.ts'

export interface View {
  dictionary: Dictionary
  /** The id of the program that the site is about. */
  main: string
  /** The program whose releases the page speaks of. */
  program: Program
  timeline: Timeline
  lang: Lang
  /** The way up to the folder of its language. Every link is relative, so the site works under any base path. */
  up: string
}

export type Tool = 'matrix' | 'history' | 'compare' | 'playground'

export const LANG_FOLDERS: Record<Lang, string> = { en: '', zh: 'zh/' }

export function entryPath(entry: Entry): string {
  return `entry/${slugOf(entry)}.html`
}

/** Only entries lie below the folder of a language, so a page with a way up is beside the entry. */
export function hrefOf(up: string, entry: Entry): string {
  return up === '' ? entryPath(entry) : `${slugOf(entry)}.html`
}

/** A program with a single release has nothing to pick or compare. */
export function hasTools({ releases }: Program): boolean {
  return releases.length > 1
}

export function toolPath(tool: Tool, main: string, program: string): string {
  return program === main ? `${tool}.html` : `${tool}.${safeWord(program)}.html`
}

/** A link to an entry's page, or only the label if the dictionary lacks it. */
export function linkTo(
  { dictionary, up }: Pick<View, 'dictionary' | 'up'>,
  id: string | undefined,
  label: Content,
): Content {
  const entry = id === undefined ? undefined : dictionary.get(id)
  return entry ? h`<a href="${hrefOf(up, entry)}">${label}</a>` : label
}

/** Gives the id of the entry that a piece of code names, if it names one. */
export type Resolve = (code: string) => string | undefined

function spans(view: View, parts: readonly Span[], resolve?: Resolve): Content {
  return parts.map(({ text, code }) => (code ? linkTo(view, resolve?.(text), h`<code>${text}</code>`) : text))
}

export function inline(view: View, text: Text, resolve?: Resolve): Content {
  return spans(view, parseInline(text[view.lang]), resolve)
}

export function prose(view: View, text: Text | undefined, resolve?: Resolve): Content {
  return parseMarkup(text?.[view.lang] ?? '').map((block) =>
    block.type === 'paragraph'
      ? h`<p>${spans(view, block.spans, resolve)}</p>`
      : h`<ul>${block.items.map((item) => h`<li>${spans(view, item, resolve)}</li>`)}</ul>`,
  )
}
