// A fault as reports show it: at a line and column, with its secrets masked.
import type { Text } from '@cmddict/core'
import type { ChosenTarget } from '@cmddict/sdk'
import type { Harvest } from './harvest.ts'
import type { Placed } from './judge.ts'
import type { Lines, Position } from './lines.ts'
import { createRedactor } from './secrets.ts'

export interface Finding extends Position, Omit<Placed, 'start' | 'end'> {
  /** Relative to the current folder, with forward slashes. */
  file: string
  endColumn: number
  /** The line, cut around the word at fault. */
  excerpt?: { before: string; marked: string; after: string }
  /** What it was judged on. A file that could not be read has none. */
  target?: ChosenTarget
}

/** How much of a long line is searched for secrets on each side of the word, which is far more than is shown. */
const REACH = 4000

export function gapFault({ offset, code, cause }: Harvest['gaps'][number]): Placed {
  const message =
    code === 'syntax-error'
      ? { en: `A syntax error may hide a call: ${cause.en}.`, zh: `语法错误可能使部分调用未被检查：${cause.zh}。` }
      : { en: `Calls here are not checked. ${cause.en}`, zh: `此处的调用未被检查。${cause.zh}` }
  return { code, severity: 'warning', message, token: '', entry: '', releases: '*', start: offset, end: offset + 1 }
}

export function findingOf({ start, end, ...fault }: Placed, file: string, text: string, lines: Lines): Finding {
  const { line, column } = lines.positionOf(start)
  const whole = lines.textOf(line)
  const from = Math.max(column - 1 - REACH, 0)
  const stop = Math.max(Math.min(column - 1 + end - start, whole.length, column + REACH), column - 1)
  const { message, cut } = createRedactor(text.slice(Math.max(start - REACH, 0), start + REACH))
  const [before = '', marked = '', after = ''] = cut(whole.slice(from, stop + REACH), [column - 1 - from, stop - from])
  const asQuoted = (words: string): string => message(`"${words}"`).slice(1, -1)
  const masked = (words: Text): Text => ({ en: message(words.en), zh: message(words.zh) })
  return {
    ...fault,
    file,
    line,
    column,
    endColumn: stop + 1,
    token: asQuoted(fault.token.slice(0, REACH)),
    message: masked(fault.message),
    effect: fault.effect && masked(fault.effect),
    fix: fault.fix && masked(fault.fix),
    prints: fault.prints && asQuoted(fault.prints),
    // A rename is certain only where the file spells the word out in one piece.
    replacement: text.startsWith(fault.token, start) ? fault.replacement : undefined,
    excerpt: whole === '' ? undefined : { before, marked, after },
  }
}
