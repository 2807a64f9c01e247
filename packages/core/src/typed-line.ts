// A command line as one text, the way people paste it and entries give examples. Scripts need `lint`, not this.
import type { Dictionary } from './dictionary.ts'
import type { Invocation, Word } from './line.ts'

const PIECE =
  /\s+|#.*|\\\r?\n|\d*[<>]+&?|&>|\|\|?|&&?|;|(?:'[^']*'?|"(?:\\[^]|\$\([^)]*\)|[^"\\])*"?|\\[^]?|\$\([^)]*\)?|[^\s'"\\|&;<>])+/gy
const PART = /'([^']*)'?|"((?:\\[^]|\$\([^)]*\)|[^"\\])*)"?|\\([^]?)|([^'"\\]+)/g
const EXPANSION = /(?<!\\)(?:\$[\w({@*]|`)/

function unquote(text: string): Word {
  let known = ''
  for (const [, single, double, escaped, bare] of text.matchAll(PART)) {
    const expandable = double ?? bare ?? ''
    const cut = expandable.search(EXPANSION)
    known +=
      single ??
      escaped?.replace('\n', '') ??
      (cut === -1 ? expandable : expandable.slice(0, cut)).replaceAll(/\\([$`"\\])|\\\n/g, '$1')
    if (cut !== -1) return { text, prefix: known, many: bare !== undefined || expandable.includes('@') }
  }
  return known
}

interface SimpleCommand {
  words: Word[]
  tty: boolean
  stdin: boolean
}

function splitCommands(text: string): SimpleCommand[] {
  let command: SimpleCommand = { words: [], tty: true, stdin: false }
  const commands = [command]
  let redirected = false
  for (const [piece] of text.matchAll(PIECE)) {
    if (/^(?:#|\\\r?\n|[^\S\n]+$)/.test(piece) || (/^\s/.test(piece) && command.words.length === 0)) continue
    if (/^(?:\d*[<>]|&>)/.test(piece)) {
      if (piece.startsWith('<')) command.stdin = true
      else if (!piece.startsWith('2')) command.tty = false
      redirected = true
    } else if (/^[|&;\s]/.test(piece)) {
      if (piece === '|') command.tty = false
      commands.push((command = { words: [], tty: true, stdin: piece === '|' }))
    } else if (redirected) redirected = false
    else if (command.words.length > 0 || !/^\w+=|^\$$/.test(piece)) command.words.push(unquote(piece))
  }
  return commands
}

/** The first call of a known program in a typed line. Pipes and redirects set its context. */
export function readTypedLine(dictionary: Dictionary, text: string): Invocation | undefined {
  const programs = dictionary.names('', 'program')
  for (const {
    words: [program, ...args],
    tty,
    stdin,
  } of splitCommands(text)) {
    if (typeof program === 'string' && programs.includes(program)) return { program, args, context: { tty, stdin } }
  }
  return undefined
}

/** Writes a word so that a POSIX shell reads it back unchanged. */
export function quoteWord(word: string): string {
  return /^[\p{L}\p{N}_@%+=:,./-]+$/u.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`
}
