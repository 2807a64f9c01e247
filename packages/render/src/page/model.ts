// A page says what a reader is told of an entry, and in which order. Terminal, roff, Markdown and HTML only lay it out.
import type { Boundary, Entry, Gated, Text } from '@cmddict/core'

/** A row with no gate exists wherever the row or the entry above it does. */
export interface Row extends Gated {
  /** Literal text, never markup: a flag's synopsis, a field's name, a command line, a release. */
  term?: string
  /** The id of the entry that the term stands for. It may be missing from the dictionary. */
  link?: string
  /** The address that the term stands for. It is the entry's own text, so it may have any scheme. */
  url?: string
  /** In a history, the release or bracket that the term stands for. */
  release?: Boundary
  /** Short remarks with inline markup, such as a type or "required". */
  tags?: Text[]
  text?: Text
  /** Choices, nested fields, outcomes and notes. One without a term is a further paragraph. */
  rows?: Row[]
}

/**
 * - `prose`: each row's text is some paragraphs.
 * - `code`: each row's term is a line of code.
 * - `terms`: a term, its tags and its text, then the rows below it.
 * - `list`: bullets, each a text or a term with a url.
 * - `examples`: the text is a caption, the term a block of code, and the tags name its file or its verdicts.
 * - `history`: like `terms`, with releases for terms. The rows below each are its changes, which have no gates.
 */
export type Layout = 'prose' | 'code' | 'terms' | 'list' | 'examples' | 'history'

export const SECTIONS = {
  description: { layout: 'prose', heading: { en: 'Description', zh: '说明' } },
  usage: { layout: 'code', heading: { en: 'Usage', zh: '用法' } },
  arguments: { layout: 'terms', heading: { en: 'Arguments', zh: '参数' } },
  values: { layout: 'terms', heading: { en: 'Values', zh: '取值' } },
  commands: { layout: 'terms', heading: { en: 'Commands', zh: '子命令' } },
  flags: { layout: 'terms', heading: { en: 'Flags', zh: 'Flag' } },
  options: { layout: 'terms', heading: { en: 'Options added by cmddict', zh: 'cmddict 附加的选项' } },
  matcher: { layout: 'prose', heading: { en: 'Matcher', zh: '匹配对象' } },
  blocking: { layout: 'prose', heading: { en: 'Blocking', zh: '能否阻止' } },
  input: { layout: 'terms', heading: { en: 'Input fields', zh: '输入字段' } },
  output: { layout: 'terms', heading: { en: 'Output fields', zh: '输出字段' } },
  combinations: { layout: 'terms', heading: { en: 'Combinations', zh: '搭配使用' } },
  settings: { layout: 'terms', heading: { en: 'Settings', zh: '相关设置' } },
  environment: { layout: 'terms', heading: { en: 'Environment', zh: '环境变量' } },
  constraints: { layout: 'terms', heading: { en: 'Constraints', zh: '约束' } },
  errors: { layout: 'terms', heading: { en: 'Errors', zh: '错误信息' } },
  exits: { layout: 'terms', heading: { en: 'Exit status', zh: '退出码' } },
  examples: { layout: 'examples', heading: { en: 'Examples', zh: '示例' } },
  useCases: { layout: 'list', heading: { en: 'Use cases', zh: '使用场景' } },
  pitfalls: { layout: 'list', heading: { en: 'Pitfalls', zh: '常见误区' } },
  history: { layout: 'history', heading: { en: 'History', zh: '版本演进' } },
  related: { layout: 'terms', heading: { en: 'See also', zh: '相关条目' } },
  sources: { layout: 'list', heading: { en: 'Sources', zh: '资料来源' } },
} as const satisfies Record<string, { layout: Layout; heading: Text }>

export type SectionKey = keyof typeof SECTIONS

export interface Section {
  key: string
  heading: Text
  layout: Layout
  /** Never empty. */
  rows: Row[]
}

export interface Page {
  entry: Entry
  /** The entry as people write it. */
  title: string
  summary: Text
  /** Its kind, its aliases, its releases and the like. */
  tags: Text[]
  /** What the reader must know first, such as that the target lacks the entry. */
  notice?: Text
  sections: Section[]
}

/** A page that need not be about one entry, such as a diff. */
export type Article = Omit<Page, 'entry'>

/** The section, or none if it has no rows. */
export function sectionOf(key: SectionKey, rows: Row[]): Section[] {
  return rows.length === 0 ? [] : [{ key, ...SECTIONS[key], rows }]
}

/** The same for terms under a heading of the caller's. */
export function termSection(key: string, heading: Text, rows: Row[]): Section[] {
  return rows.length === 0 ? [] : [{ key, heading, layout: 'terms', rows }]
}
