import { lastWhere } from './traced.ts'

/** Both count from 1. A column counts UTF-16 code units, as editors and SARIF do. */
export interface Position {
  line: number
  column: number
}

export interface Lines {
  positionOf: (offset: number) => Position
  textOf: (line: number) => string
}

export function linesOf(text: string): Lines {
  let known: number[] | undefined
  const starts = (): number[] => (known ??= [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)])
  return {
    positionOf(offset) {
      const inside = Math.max(0, Math.min(offset, text.length))
      const index = lastWhere(starts(), (start) => start <= inside)
      return { line: index + 1, column: inside - (starts()[index] ?? 0) + 1 }
    },
    textOf: (line) => text.slice(starts()[line - 1] ?? text.length, (starts()[line] ?? text.length + 1) - 1),
  }
}
