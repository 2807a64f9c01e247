// Markup is only ever made here, so that an entry's text stays text wherever it is put.

export class Html {
  readonly source: string

  constructor(source: string) {
    this.source = source
  }
}

/** What may stand in a template. Strings are escaped, and `false` and `undefined` leave nothing. */
export type Content = Html | string | number | false | undefined | readonly Content[]

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }

export function serialize(content: Content): string {
  if (content instanceof Html) return content.source
  if (content === false || content === undefined) return ''
  if (typeof content === 'object') return content.map(serialize).join('')
  return String(content).replaceAll(/[&<>"]/g, (character) => ENTITIES[character] ?? character)
}

const unindented = new WeakMap<TemplateStringsArray, string[]>()

/**
 * A template whose values are escaped. A line break in it, with its indentation, is dropped beside a tag or a value.
 * It is not called `html`, because formatters rewrap templates of that name and so move spaces that matter.
 */
export function h(template: TemplateStringsArray, ...values: Content[]): Html {
  let parts = unindented.get(template)
  if (parts === undefined) {
    parts = template.map((part) => part.replaceAll(/(?<=>|^)\n\s*|\n\s*(?=<|$)/g, '').replaceAll(/\n\s*/g, ' '))
    unindented.set(template, parts)
  }
  return new Html(parts.reduce((source, part, at) => source + serialize(values[at - 1]) + part))
}

/** An attribute with its leading space, or nothing if it has no value. */
export function attribute(name: string, value: string | false | undefined): Content {
  return value !== false && value !== undefined && h` ${name}="${value}"`
}
