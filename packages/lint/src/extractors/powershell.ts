// Plain calls in PowerShell. Its variables are not followed: each is a word that is not known.
import type { Extractor, Place, Streams } from '../harvest.ts'
import { launch } from '../launch.ts'
import { readNested } from '../shell/script.ts'
import { concat, HOLE, matches, replace, slice, SPREAD, standIn, type Traced } from '../traced.ts'

const SINGLE = String.raw`'(?:[^']|'')*'?`
const DOUBLE = String.raw`"(?:[^"\x60$]|\x60[^]|""|\$\((?:[^()]|\([^()]*\))*\)|\$)*"?`
const TOKEN = new RegExp(
  [
    String.raw`<#[^]*?(?:#>|$)|#.*|\x60[ \t]*\n|[^\S\n]+`,
    String.raw`@(["'])\n[^]*?(?:\n\1@|$)`,
    String.raw`[\d*]?>>?(?:&\d)?|[$@]?[({]|\|\||&&|[|&;)}\n]`,
    String.raw`(?:${SINGLE}|${DOUBLE}|\x60[^\n]|\$\{[^}\n]*\}|[^\s'"\x60|&;(){}>])+`,
  ]
    .join('|')
    .replace(String.raw`[$@]?[({]`, String.raw`[$@]?\(|@?\{`),
  'g',
)
const PART = new RegExp(`${SINGLE}|${DOUBLE}|[^'"]+`, 'g')
const EXPANDED = /`([^])|""|\$\((?:[^()]|\([^()]*\))*\)|\$(?:\{[^}]*\}|[\w:?]+)/g
const DEPTH_LIMIT = 64

function wordOf(token: Traced): Traced {
  if (/^[$@]/.test(token.text)) return standIn(/^@["']/.test(token.text) ? HOLE : SPREAD, token)
  return concat(
    matches(token, PART).map((part) => {
      if (part.text.startsWith("'")) return replace(slice(part, 1, -1), /''/g, "'")
      const inner = part.text.startsWith('"') ? slice(part, 1, -1) : part
      return replace(inner, EXPANDED, ([text, escaped]) => escaped ?? (text === '""' ? '"' : HOLE))
    }),
  )
}

interface Statement {
  tokens: Traced[]
  streams: Streams
}

function finish({ tokens, streams }: Statement, place: Place): void {
  const equals = tokens.findIndex(({ text }, index) => index < 3 && /^[+]?=$/.test(text))
  const [first, ...rest] = tokens.slice(equals + 1)
  if (!first) return
  const joined = /^\$[\w:]+=(?=.)/.exec(first.text)?.[0].length
  const line = /^(?:[&.]|return)$/.test(first.text) ? rest : [slice(first, joined ?? 0), ...rest]
  // Without the call operator, a quoted word at the start is only a string.
  if (line !== rest && /^["']/.test(line[0]?.text ?? '')) return
  // Releases of PowerShell differ on whether the double quotes inside an argument reach the program.
  const words = line.map(wordOf).map((word) => (word.text.includes('"') ? standIn(HOLE, word) : word))
  const captured = equals !== -1 || joined !== undefined
  launch(
    [words],
    { ...place, streams: { ...place.streams, ...streams, ...(captured && { tty: false }) } },
    { read: readNested },
  )
}

export const extract: Extractor = (source, place) => {
  const outer: Statement[] = []
  let statement: Statement = { tokens: [], streams: {} }
  let isTarget = false
  const next = (streams: Streams = {}): void => {
    finish(statement, place)
    statement = { tokens: [], streams }
  }
  for (const token of matches(source, TOKEN)) {
    const { text } = token
    if (/^(?:<#|#|`[ \t]*\n|[^\S\n])/.test(text) || (text === '\n' && statement.tokens.length === 0)) continue
    if (/^(?:[$@]?\(|@?\{)$/.test(text) && outer.length < DEPTH_LIMIT) {
      statement.tokens.push(standIn('$group', token))
      outer.push(statement)
      statement = { tokens: [], streams: text.endsWith('(') ? { tty: false } : {} }
    } else if (text === ')' || text === '}') {
      next()
      statement = outer.pop() ?? statement
    } else if (text === '|') {
      statement.streams.tty = false
      next({ stdin: true })
    } else if (/^(?:[;\n]|&&|\|\|)$/.test(text)) next()
    else if (/^[\d*]?>/.test(text)) {
      if (/^[1*]?>/.test(text)) statement.streams.tty = false
      isTarget = !text.includes('&')
    } else if (isTarget) isTarget = false
    else if (text !== '&' || statement.tokens.length === 0 || statement.tokens.at(-1)?.text.endsWith('='))
      statement.tokens.push(token)
  }
  next()
}
