import { fillArguments } from './arguments.ts'
import { read } from './check.ts'
import type { Dictionary } from './dictionary.ts'
import type { Entry } from './entry.ts'
import type { Invocation } from './line.ts'
import { lookUp } from './parse.ts'
import { textOf } from './scene.ts'
import { joinTexts, type Text } from './text.ts'

export type Role = 'program' | 'command' | 'flag' | 'value' | 'separator' | 'argument' | 'slash' | 'unknown'

export interface Annotation {
  /** The index in `args`. The program's name is -1. */
  index: number
  word: string
  role: Role
  /** The id of the entry that the word names or belongs to. */
  entry?: string
  meaning: Text
}

const UNREAD: Text = { en: 'Not understood by this release.', zh: '这个版本无法识别。' }
const SEPARATOR: Text = {
  en: 'Ends the flags: every later word is an argument.',
  zh: 'flag 到此结束，后面的词都是参数。',
}

/** Says what each word of a line is to one release. */
export function explain(dictionary: Dictionary, invocation: Invocation, release: string): Annotation[] {
  const scene = read(dictionary, invocation, release)
  const { line, program } = scene
  const words = [program.id, ...invocation.args.map(textOf)]
  const annotations = words.map((word, at): Annotation => ({ index: at - 1, word, role: 'unknown', meaning: UNREAD }))
  const mark = (index: number, role: Role, entry: Entry | undefined, meaning: Text): void => {
    const annotation = annotations[index + 1]
    if (!annotation) return
    // Short flags that run together share one word.
    if (annotation.role === 'flag') annotation.meaning = joinTexts([annotation.meaning, meaning])
    else Object.assign(annotation, { role, entry: entry?.id, meaning })
  }

  for (const { entry, index } of line.commands) mark(index, index < 0 ? 'program' : 'command', entry, entry.summary)
  for (const { entry, name, index, values } of line.flags) {
    mark(index, 'flag', entry, entry.summary)
    for (const value of values.filter((one) => one.index !== index)) {
      const choice = entry.choices?.find((one) => one.name === value.word)?.summary
      mark(value.index, 'value', entry, choice ?? { en: `The value of \`${name}\`.`, zh: `\`${name}\` 的值。` })
    }
  }
  for (const { entry, index } of line.strangers)
    if (entry) mark(index, 'unknown', entry, joinTexts([UNREAD, entry.summary]))
  if (line.separator !== undefined) mark(line.separator, 'separator', undefined, SEPARATOR)
  for (const { argument, words: placed } of fillArguments(scene).slots) {
    const meaning = argument.summary ?? { en: `The argument <${argument.name}>.`, zh: `参数 <${argument.name}>。` }
    for (const { index, word } of placed) {
      const slash = argument.slash ? lookUp(scene, program, 'slash', textOf(word).split(/\s/, 1)[0] ?? '') : undefined
      if (slash?.present) mark(index, 'slash', slash.entry, slash.entry.summary)
      else mark(index, 'argument', line.command, meaning)
    }
  }
  return annotations
}
