// Text in terminal columns, where a Chinese character takes two.
import { eastAsianWidth } from 'get-east-asian-width'

// oxlint-disable no-control-regex -- control characters are this file's subject.
const COLOUR = /\u001b\[\d+m/g
const CONTROL = /[\u0000-\u0009\u000b-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g
const ZERO_WIDTH = /[\u0300-\u036f]|[\u200b-\u200d]|[\ufe00-\ufe0f]/

/** Shows control characters as escapes, so that a text from a file cannot drive the terminal. Line feeds stay. */
export function printable(text: string): string {
  return text.replaceAll(CONTROL, (character) =>
    character === '\t' ? ' ' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

/** The same, for a text that must stay on one line. */
export function printableLine(text: string): string {
  return printable(text).replaceAll('\n', '\\n')
}

export function displayWidth(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length
  let width = 0
  for (const character of text.replaceAll(COLOUR, '')) {
    if (!ZERO_WIDTH.test(character)) width += eastAsianWidth(character.codePointAt(0) ?? 0)
  }
  return width
}

export function pad(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - displayWidth(text)))
}

// A line may break at a space or beside a Chinese character, but not after an opening mark or before a closing one.
const OPENING = '（“‘《「'
const CLOSING = '，。、；：！？）”’》」'
const HAN = '\\u2e80-\\u9fff\\uff00-\\uffef'
const UNBREAKABLE = new RegExp(` *[${OPENING}]*(?:[^ ${HAN}${OPENING}${CLOSING}]+|[^ ])[${CLOSING}]*`, 'gu')

/** Breaks a text into lines of at most `width` columns. A longer word gets a line to itself. */
export function wrap(text: string, width: number): string[] {
  return text.split('\n').flatMap((paragraph) => {
    if (displayWidth(paragraph) <= width) return [paragraph]
    const lines: string[] = []
    let line = ''
    let used = 0
    for (const [piece] of paragraph.matchAll(UNBREAKABLE)) {
      if (used > 0 && used + displayWidth(piece) > width) {
        lines.push(line)
        line = piece.trimStart()
        used = displayWidth(line)
      } else {
        line += piece
        used += displayWidth(piece)
      }
    }
    return [...lines, line]
  })
}

/** Wraps a text behind a lead, with the later lines indented to match. */
export function hang(lead: string, text: string, width: number): string {
  const indent = displayWidth(lead)
  return wrap(text, Math.max(width - indent, 20))
    .map((line, index) => ((index === 0 ? lead : ' '.repeat(indent)) + line).trimEnd())
    .join('\n')
}

/** Aligns rows, and wraps the last column. A cell too wide for its column moves the rest of its row down a line. */
export function columns(rows: readonly (readonly string[])[], width: number, indent = ''): string {
  const limit = Math.min(Math.floor(width * 0.45), 60)
  const widths: number[] = []
  for (const row of rows) {
    for (const [column, cell] of row.slice(0, -1).entries()) {
      const cellWidth = displayWidth(cell)
      widths[column] = Math.max(widths[column] ?? 0, cellWidth <= limit ? cellWidth : 0)
    }
  }
  return rows
    .map((row) => {
      const cells = row.slice(0, -1)
      const lead = indent + cells.map((cell, column) => `${pad(cell, widths[column] ?? 0)}  `).join('')
      const room = cells.reduce((sum, _, column) => sum + (widths[column] ?? 0) + 2, indent.length)
      const last = row.at(-1) ?? ''
      if (displayWidth(lead) <= room || last === '') return hang(lead, last, width)
      return `${lead.trimEnd()}\n${hang(' '.repeat(room), last, width)}`
    })
    .join('\n')
}
