// What Python and JavaScript have in common, read off their Lezer trees, which name most nodes alike.
import type { SyntaxNode } from '@lezer/common'
import { concat, decoded, HOLE, slice, standIn, type Traced } from '../traced.ts'

export type Node = SyntaxNode

const NOISE = /^(?:[,;:()[\]{}⚠]|\w*Comment|TypeDef|TypeAnnotation|TypeArgList|Privacy|Optional|readonly|static|async)$/

/** The children of a node that carry meaning. */
export function partsOf(node: Node | null | undefined): Node[] {
  const parts: Node[] = []
  for (let child = node?.firstChild; child; child = child.nextSibling) if (!NOISE.test(child.name)) parts.push(child)
  return parts
}

export function textOf({ text }: Traced, node: Node | null | undefined): string {
  return node ? text.slice(node.from, node.to) : ''
}

export interface Item {
  node: Node
  /** It has `*` or `...` before it. */
  spread: boolean
  /** The name of a keyword argument, or of a parameter with a default. */
  key?: Node
}

/** The items of a list, or of the arguments or parameters of a function. */
export function itemsOf(list: Node | null | undefined): Item[] {
  const parts = partsOf(list)
  return parts.flatMap((node, index) => {
    const isEquals = (at: number): boolean => /^(?:AssignOp|Equals)$/.test(parts[at]?.name ?? '')
    if (/^(?:\*\*?|Spread)$/.test(node.name) || isEquals(index) || isEquals(index + 1)) return []
    const spread = /^(?:\*\*?|Spread)$/.test(parts[index - 1]?.name ?? '')
    return [{ node, spread, key: isEquals(index - 1) ? parts[index - 2] : undefined }]
  })
}

export interface Invoked {
  /** The last name in what is called, and what stands before its dot. */
  name: string
  owner: Node | undefined
  positional: Item[]
  /** Keyword arguments, and the properties of an object among the arguments. */
  named: Map<string, Node>
}

export function invoked(source: Traced, call: Node): Invoked {
  const callee = partsOf(call).find(({ name }) => name !== 'new')
  const isMember = callee?.name === 'MemberExpression'
  const positional: Item[] = []
  const named = new Map<string, Node>()
  for (const item of itemsOf(call.getChild('ArgList'))) {
    if (item.key) named.set(textOf(source, item.key), item.node)
    else if (item.node.name !== 'ObjectExpression') positional.push(item)
    for (const property of item.node.name === 'ObjectExpression' ? partsOf(item.node) : []) {
      if (property.lastChild) named.set(textOf(source, property.firstChild), property.lastChild)
    }
  }
  return {
    name: textOf(source, isMember ? callee.lastChild : callee),
    owner: (isMember && callee.firstChild) || undefined,
    positional,
    named,
  }
}

const SIMPLE_ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', '\n': '' }

function unescape(raw: Traced, python: boolean): Traced {
  const value = raw.text.replaceAll(
    /\\(?:u([\da-f]{4})|x([\da-f]{2})|([^]))/gi,
    (whole, long, short, other: string) => {
      if (long ?? short) return String.fromCharCode(Number.parseInt(long ?? short, 16))
      return SIMPLE_ESCAPES[other] ?? (python && !/["'\\]/.test(other) ? whole : other)
    },
  )
  return decoded(value, raw, true)
}

/** The value of a string literal. `inner` gives that of an expression inside it. */
export function stringValue(
  source: Traced,
  node: Node,
  python: boolean,
  inner: (node: Node) => Traced | undefined,
): Traced {
  const [opening = '', prefix = '', quote = ''] = /^(\w*)("""|'''|["'`])/.exec(textOf(source, node)) ?? []
  const literal = (from: number, to: number): Traced => {
    const raw = slice(source, from, Math.max(from, to))
    const text = /r/i.test(prefix) ? raw : unescape(raw, python)
    return /f/i.test(prefix) ? decoded(text.text.replaceAll(/([{}])\1/g, '$1'), text) : text
  }
  const pieces: Traced[] = []
  let done = node.from + opening.length
  for (const child of partsOf(node)) {
    if (child.name !== 'FormatReplacement' && child.name !== 'Interpolation') continue
    const [expression, ...more] = partsOf(child).filter(({ name }) => !name.startsWith('Interpolation'))
    const value = expression && more.length === 0 ? inner(expression) : undefined
    pieces.push(literal(done, child.from), value ?? standIn(HOLE, source, child.from))
    done = child.to
  }
  return concat([...pieces, literal(done, node.to - quote.length)])
}
