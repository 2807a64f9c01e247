import { consequence, quoteWord, textOf, type Diagnostic, type Invocation, type Text } from '@cmddict/core'
import type { Style } from '@cmddict/sdk'
import { displayWidth, hang, printable, printableLine } from '@cmddict/sdk/columns'
import { paint, paintSeverity, SEVERITY_COLOURS } from './paint.ts'

/** A line of text, cut around the part at fault. */
export interface Excerpt {
  /** What stands before the bar, such as a line number. */
  gutter: string
  before: string
  marked: string
  after: string
}

export type Shown = Pick<Diagnostic, 'severity' | 'message' | 'effect' | 'prints' | 'fix'>

/** The words of a text for a terminal. With colour, `code` is set off by that instead of by its backticks. */
export function inline(style: Style, text: Text): string {
  const words = printable(text[style.lang])
  return style.colour ? words.replaceAll(/`([^`\n]+)`/g, (_, code: string) => paint(style, 'cyan', code)) : words
}

function clip(text: string, width: number, keep: 'start' | 'end'): string {
  const near = keep === 'start' ? text.slice(0, width + 1) : text.slice(-width - 1)
  const characters = Array.from(printableLine(near))
  if (near === text && displayWidth(characters.join('')) <= width) return characters.join('')
  while (displayWidth(characters.join('')) >= width) characters.splice(keep === 'start' ? -1 : 0, 1)
  return keep === 'start' ? `${characters.join('')}…` : `…${characters.join('')}`
}

function frame(style: Style, { gutter, ...excerpt }: Excerpt, { severity }: Shown): string[] {
  const room = Math.max(style.width - gutter.length - 5, 40)
  const marked = clip(excerpt.marked, Math.floor(room * 0.6), 'start')
  const before = clip(
    excerpt.before,
    Math.max(room - displayWidth(marked) - Math.min(excerpt.after.length, 10), 8),
    'end',
  )
  const after = clip(excerpt.after, Math.max(room - displayWidth(before + marked), 2), 'start')
  const bar = (label: string): string => paint(style, 'dim', `  ${label}${gutter && ' '}|`)
  const carets = paint(style, SEVERITY_COLOURS[severity], '^'.repeat(Math.max(displayWidth(marked), 1)))
  return [
    `${bar(gutter)} ${before}${marked}${after}`,
    `${bar(' '.repeat(gutter.length))} ${' '.repeat(displayWidth(before))}${carets}`,
  ]
}

/** Where, what is wrong, the line with the word marked, what the release will do, and what to write instead. */
export function renderDiagnostic(
  style: Style,
  diagnostic: Shown,
  excerpt?: Excerpt,
  place?: string,
  notes: Text[] = [],
): string {
  const label = paintSeverity(style, diagnostic.severity)
  const message = inline(style, diagnostic.message)
  const heading =
    place === undefined
      ? hang(`${label}  `, message, style.width)
      : `${paint(style, 'bold', printableLine(place))}  ${label}  ${message}`
  const body = [consequence(diagnostic), diagnostic.fix, ...notes]
    .filter((text) => text !== undefined)
    .map((text) => hang('  ', inline(style, text), style.width))
  return [heading, ...(excerpt ? frame(style, excerpt, diagnostic) : []), ...body].join('\n')
}

/** The words of a line as they would be typed, cut around those that a diagnostic points at. */
export function excerptOf({ program, args }: Invocation, { index, through }: Diagnostic): Excerpt {
  const words = [program, ...args.map((word) => (typeof word === 'string' ? quoteWord(word) : textOf(word)))]
  return {
    gutter: '',
    before: [...words.slice(0, index + 1), ''].join(' '),
    marked: words.slice(index + 1, through + 2).join(' '),
    after: ['', ...words.slice(through + 2)].join(' '),
  }
}
