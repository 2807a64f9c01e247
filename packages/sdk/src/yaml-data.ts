// YAML, and so JSON, from users. Import this only where it is needed: the parser is slow to load.
import { causeOf, Failure, verbatim, type Text } from '@cmddict/core'
import {
  Composer,
  isCollection,
  isMap,
  isNode,
  isScalar,
  Lexer,
  LineCounter,
  Parser,
  type CST,
  type Document,
} from 'yaml'

export const NESTING_LIMIT = 64
export const ALIAS_LIMIT = 100

/** What a Chinese input method or a web page leaves after a key. The parser's own error points elsewhere. */
const LOOKALIKE = /^ *(?:- )?\w+(?:：|:[\u00a0\u3000])/m

export type DataPath = readonly (string | number)[]

export interface YamlData {
  data: unknown
  /** The line of the key or item at a path, or of the nearest thing above it. */
  lineOf: (path: DataPath) => number
}

function lineAt(document: Document, lines: LineCounter, path: DataPath): number {
  let node: unknown = document.contents
  let offset = 0
  for (const key of path) {
    if (!isCollection(node)) break
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === String(key))
      : undefined
    const start: unknown = isMap(node) ? pair?.key : node.get(Number(key), true)
    if (!isNode(start)) break
    offset = start.range?.[0] ?? offset
    node = pair ? pair.value : start
  }
  return lines.linePos(offset).line
}

/** Gives up at the first token past the limit of nesting, since each level costs the parser a kilobyte. */
export function yamlTokens(text: string, onNewLine?: (offset: number) => void): CST.Token[] | undefined {
  const parser = new Parser(onNewLine)
  const tokens: CST.Token[] = []
  onNewLine?.(0)
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme))
    // The document and a scalar are on the stack too.
    if (parser.stack.length > NESTING_LIMIT + 2) return undefined
  }
  return [...tokens, ...parser.end()]
}

/** Throws a Failure that starts with `name` and the line. The `failsafe` schema reads every scalar as a string. */
export function parseYaml(text: string, name: string, { uniqueKeys = true, schema = 'core' } = {}): YamlData {
  const lines = new LineCounter()
  const fail = (offset: number, { en, zh }: Text): never => {
    const place = `${name}:${lines.linePos(offset).line}`
    throw new Failure({ en: `${place}: ${en}`, zh: `${place}: ${zh}` })
  }
  const tokens = yamlTokens(text, lines.addNewLine)
  if (!tokens) {
    return fail(0, {
      en: `It is nested deeper than the limit of ${NESTING_LIMIT}.`,
      zh: `嵌套超过了 ${NESTING_LIMIT} 层的上限。`,
    })
  }
  const [document, second] = new Composer({ logLevel: 'error', merge: true, uniqueKeys, schema }).compose(
    tokens,
    true,
    text.length,
  )
  if (!document) return { data: null, lineOf: () => 1 }
  const [error] = document.errors
  const lookalike = error && LOOKALIKE.exec(text)
  if (lookalike) {
    fail(lookalike.index, {
      en: 'A key has a full-width colon or a special space beside it. YAML needs a plain `: `.',
      zh: '键的旁边有全角冒号或特殊空格，YAML 只接受半角的 `: `。',
    })
  }
  if (error) fail(error.pos[0], verbatim(error.message))
  if (second && !(isScalar(second.contents) && second.contents.source === '')) {
    fail(second.range[0], { en: 'A file holds one YAML document.', zh: '一个文件只能包含一个 YAML 文档。' })
  }
  try {
    const data: unknown = document.toJS({ maxAliasCount: ALIAS_LIMIT })
    // An alias inside its own anchor makes data with no end, which this refuses.
    if (text.includes('*')) JSON.stringify(data)
    return { data, lineOf: (path) => lineAt(document, lines, path) }
  } catch (thrown) {
    const excessive = thrown instanceof TypeError || causeOf(thrown).startsWith('Excessive alias count')
    const limit = {
      en: `Its aliases expand past the limit of ${ALIAS_LIMIT}.`,
      zh: `别名展开超过了 ${ALIAS_LIMIT} 次的上限。`,
    }
    return fail(0, excessive ? limit : verbatim(causeOf(thrown)))
  }
}
