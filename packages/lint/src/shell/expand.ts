// Word expansion, as far as it can be done without running anything.
import type { Command, HereDoc, ParameterExpansionPart, ParsedScript, Redirection, Word, WordPart } from 'unbash'
import { concat, decoded, HOLE, join, replace, slice, SPREAD, standIn, UNKNOWN, type Traced } from '../traced.ts'
import { charge, type Fork, type Path } from '../variables.ts'

/** A script's text, and its variables at one moment. A variable is a list: a plain one has one item. */
export interface View {
  source: Traced
  read: (name: string, path: Path) => Traced[] | undefined
  /** The fork between a variable's own value and the fallback written beside it. */
  forkOf: (name: string) => Fork
  /** Unquoted values are split at blanks, which zsh does not do. */
  splits: boolean
}

/** A piece of a word, or a `break` between two words. */
type Piece = Traced | 'break'

const unquoted = (text: Traced): Traced => replace(text, /\ufdd0/g, SPREAD)

function split(value: Traced): Piece[] {
  return Array.from(value.text.matchAll(/\S+|\s+/g), ({ 0: text, index }) =>
    /\s/.test(text) ? 'break' : unquoted(slice(value, index, index + text.length)),
  )
}

export function hereText({ body, delimiter }: HereDoc, view: View, path: Path): Traced {
  if (delimiter?.quoted || !body.parts) return slice(view.source, body.pos, body.end)
  return concat(fields(body.parts.flatMap((part) => pieces(part, view, path, true))))
}

/** The text that a here-document or here-string gives a command. */
export function inputOf(redirects: readonly Redirection[], view: View, path: Path): Traced | undefined {
  const here = redirects.findLast(({ type }) => type !== 'Redirect')
  if (here?.type === 'HereDoc') return hereText(here, view, path)
  return here?.target && expandValue(here.target, view, path)
}

/** The output of the few commands that only locate a program or repeat their input. */
function outputOf(script: ParsedScript | undefined, view: View, path: Path): Traced | undefined {
  const first = script?.commands.length === 1 && script.source === undefined ? script.commands[0]?.command : undefined
  const command = first?.type === 'AndOr' && first.operators[0] === '||' ? first.commands[0] : first
  if (command?.type !== 'Command') return undefined
  const { name, args, redirects }: Command = command
  const last = args.at(-1)
  if (name?.text === 'cat' && !last) {
    const input = inputOf(redirects, view, path)
    return input && slice(input, 0, input.text.trimEnd().length)
  }
  const locates = name?.text === 'which' || (/^(?:command|type)$/.test(name?.text ?? '') && args.length === 2)
  return locates && last?.type === 'Word' ? expandValue(last, view, path) : undefined
}

function parameter(part: ParameterExpansionPart, view: View, path: Path, quoted: boolean): Traced[] | Word | undefined {
  const { parameter: name, prefix, index, operation } = part
  const values = prefix ? undefined : view.read(name, path)
  const whole = index?.text === '@' || index?.text === '*' || name === '@' || name === '*'
  const own = whole ? values : values && item(values, Number(index?.text ?? 0))
  if (!operation) return own
  if (operation.type !== 'Default') return undefined
  const { operator, operand } = operation
  if (operator.endsWith('?')) return own
  const text = own?.map((one) => one.text).join('')
  const isSet = text === undefined || UNKNOWN.test(text.charAt(0)) ? path.choose(view.forkOf(name)) === 1 : text !== ''
  if (operator.endsWith('+')) return isSet || (whole && quoted) ? operand : []
  return isSet || operand.text === '' ? own : operand
}

function item(values: Traced[], index: number): Traced[] | undefined {
  const value = values[index]
  return value && !values.slice(0, index + 1).some(({ text }) => text.includes(SPREAD)) ? [value] : undefined
}

function valuePieces(part: WordPart, view: View, path: Path, quoted: boolean): Piece[] {
  let value: Traced[] | Word | undefined
  if (part.type === 'ParameterExpansion') value = parameter(part, view, path, quoted)
  else if (part.type === 'CommandExpansion') {
    const output = outputOf(part.script, view, path)
    value = output && [output]
  } else if (part.type === 'SimpleExpansion') {
    const name = part.text.slice(1)
    const values = view.read(name, path)
    value = name === '@' || name === '*' ? values : values && item(values, 0)
  }
  const isList = /^\$(?:@|\{!?(?:@|\w+\[@\]))/.test(part.text)
  if (value === undefined) return [standIn(isList || !quoted ? SPREAD : HOLE, view.source, part.pos)]
  if (!Array.isArray(value)) return wordPieces(value, view, path, quoted, true)
  charge(path, value)
  if (quoted && !isList) return [join(value)]
  const keeps = quoted || !view.splits
  return value.flatMap((one, index): Piece[] => [
    ...(index > 0 ? ['break' as const] : []),
    ...(keeps ? [one] : split(one)),
  ])
}

function pieces(part: WordPart, view: View, path: Path, quoted: boolean): Piece[] {
  const { source } = view
  switch (part.type) {
    case 'Literal': {
      const text = decoded(part.value, slice(source, part.pos, part.end))
      return [quoted ? text : unquoted(text)]
    }
    case 'SingleQuoted':
      return [slice(source, part.pos + 1, part.pos + 1 + part.value.length)]
    case 'AnsiCQuoted':
      return [decoded(part.value, slice(source, part.pos + 2, part.end), true)]
    case 'DoubleQuoted':
    case 'LocaleString':
      if (part.parts.length === 0) return [standIn('', source, part.pos)]
      return part.parts.flatMap((child) => pieces(child, view, path, true))
    case 'Glob':
    case 'ExtendedGlob':
    case 'BraceExpansion':
      return [quoted ? slice(source, part.pos, part.end) : standIn(SPREAD, source, part.pos)]
    case 'ProcessSubstitution':
    case 'ArithmeticExpansion':
      return [standIn(`0${HOLE}`, source, part.pos)]
    default:
      return valuePieces(part, view, path, quoted)
  }
}

/** The blanks in the word after `:-` or `:+` part words, although the parser gives it as one. */
function wordPieces(word: Word, view: View, path: Path, quoted: boolean, isOperand = false): Piece[] {
  const parts = word.parts ?? [{ type: 'Literal', pos: word.pos, end: word.end, text: word.text, value: word.value }]
  return parts.flatMap((part) =>
    pieces(part, view, path, quoted).flatMap((piece) =>
      isOperand && !quoted && part.type === 'Literal' && piece !== 'break' ? split(piece) : [piece],
    ),
  )
}

function fields(all: readonly Piece[]): Traced[] {
  const words: Traced[][] = [[]]
  for (const piece of all) {
    if (piece === 'break') words.push([])
    else words.at(-1)?.push(piece)
  }
  return words.filter((word) => word.length > 0).map(concat)
}

/** The words that a word becomes on a command line or in an array. */
export function expandWord(word: Word, view: View, path: Path): Traced[] {
  const words = fields(wordPieces(word, view, path, false))
  // An empty variable is nearly always a default that something out of sight fills in.
  const isUnfilled = words.length === 1 && words[0]?.text === '' && word.text.includes('$')
  return isUnfilled ? [standIn(HOLE, view.source, word.pos)] : words
}

/** The text that a word becomes on the right of an assignment. */
export function expandValue(word: Word, view: View, path: Path): Traced {
  const value = join(fields(wordPieces(word, view, path, true)))
  return { ...value, text: value.text.replaceAll(SPREAD, HOLE) }
}
