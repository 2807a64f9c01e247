// Text that remembers where in the file each character came from, through any unquoting, joining and nesting.

export interface Traced {
  text: string
  /** The offset in the file of the character at an offset of `text`. */
  at: (offset: number) => number
}

// Both are Unicode noncharacters, so they pass through any parser as letters and clash with no real text.
/** Stands for text that is not known until the line runs. */
export const HOLE = '\ufdd0'
/** A hole that may be any number of words. */
export const SPREAD = '\ufdd1'
export const UNKNOWN = /[\ufdd0\ufdd1]/

export function wholeFile(text: string): Traced {
  return { text, at: (offset) => offset }
}

/** Text that is not in the file, placed at what it stands for. */
export function standIn(text: string, source: Traced, offset = 0): Traced {
  return { text, at: () => source.at(offset) }
}

export function slice(source: Traced, start: number, end?: number): Traced {
  return { text: source.text.slice(start, end), at: (offset) => source.at(start + offset) }
}

/** The index of the last item that passes a test which holds for a start of the list, or -1. */
export function lastWhere<T>(items: readonly T[], test: (item: T) => boolean): number {
  let [low, high] = [0, items.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (test(items[middle] as T)) low = middle + 1
    else high = middle
  }
  return low - 1
}

export function concat(pieces: readonly Traced[]): Traced {
  if (pieces.length === 1 && pieces[0]) return pieces[0]
  const starts: number[] = []
  let text = ''
  for (const piece of pieces) {
    starts.push(text.length)
    text += piece.text
  }
  const at = (offset: number): number => {
    const index = lastWhere(starts, (start) => start <= offset)
    return pieces[index]?.at(offset - (starts[index] ?? 0)) ?? 0
  }
  return { text, at }
}

export function join(words: readonly Traced[], separator = ' '): Traced {
  if (words.length === 1 && words[0]) return words[0]
  return concat(words.flatMap((word, index) => (index === 0 ? [word] : [standIn(separator, word), word])))
}

/** The part of `source` that a match, or the group at its end, covers. */
export function matched(source: Traced, match: RegExpExecArray, group = 0): Traced {
  const end = match.index + match[0].length
  return slice(source, end - (match[group] ?? '').length, end)
}

export function matches(source: Traced, pattern: RegExp): Traced[] {
  return Array.from(source.text.matchAll(pattern), (match) => matched(source, match))
}

export function replace(
  source: Traced,
  pattern: RegExp,
  replacement: string | ((match: RegExpExecArray) => string | Traced),
): Traced {
  const pieces: Traced[] = []
  let done = 0
  for (const match of source.text.matchAll(pattern)) {
    const put = typeof replacement === 'string' ? replacement : replacement(match)
    pieces.push(slice(source, done, match.index), typeof put === 'string' ? standIn(put, source, match.index) : put)
    done = match.index + match[0].length
  }
  return pieces.length === 0 ? source : concat([...pieces, slice(source, done)])
}

const ESCAPE = /\\(?:u\{\w+\}|u\w{4}|x\w\w|[^])/y

function align(value: string, raw: string, escapes: boolean): Int32Array {
  const offsets = new Int32Array(value.length)
  const blank = (character: string | undefined): boolean => character === ' ' || character === '\n'
  let from = 0
  for (let index = 0; index < value.length; index += 1) {
    const character = value[index]
    let width = 1
    for (; from < raw.length; from += 1) {
      if (escapes && raw[from] === '\\' && raw[from + 1] !== '\n') {
        ESCAPE.lastIndex = from
        width = ESCAPE.exec(raw)?.[0].length ?? 1
        break
      }
      if (raw[from] === character || (blank(character) && blank(raw[from]))) break
      if (blank(character) && raw[from] !== '\\') {
        width = 0
        break
      }
    }
    offsets[index] = Math.min(from, raw.length - 1)
    from += width
  }
  return offsets
}

/** Traces a value that a parser has unquoted back to its raw form. With `escapes`, a backslash there starts one. */
export function decoded(value: string, raw: Traced, escapes = false): Traced {
  if (value === raw.text) return raw
  let offsets: Int32Array | undefined
  return { text: value, at: (offset) => raw.at((offsets ??= align(value, raw.text, escapes))[offset] ?? 0) }
}
