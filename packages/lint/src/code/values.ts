// The strings and lists of strings that an expression can stand for.
import { concat, HOLE, join, matches, replace, slice, SPREAD, standIn, UNKNOWN, type Traced } from '../traced.ts'
import { charge, type Fork, type Path, type Variables } from '../variables.ts'
import { invoked, itemsOf, partsOf, stringValue, textOf, type Item, type Node } from './syntax.ts'

export type Value = Traced | Traced[] | undefined

export interface Module {
  source: Traced
  python: boolean
  /** It holds tests, whose made-up command lines mostly go to mocks. */
  isTest: boolean
  variables: Variables<Value>
  /** By the text of a test, so that tests which read alike go the same way. */
  forks: Map<string, Fork>
}

/** A function's variables, which are kept under its `id` and their name. */
export interface Scope {
  id: number
  outer?: Scope
}

/** A point in a module. */
export interface View {
  module: Module
  scope: Scope
  time: number
}

export function forkFor({ forks }: Module, test: string, ways = 2): Fork {
  const key = `${ways} ${test}`
  const fork = forks.get(key) ?? { ways }
  forks.set(key, fork)
  return fork
}

/** The key of the nearest variable of a name. An object's own fields are shared by the whole module. */
export function keyOf({ variables }: Module, scope: Scope, name: string): string | undefined {
  if (/^(?:self|this|cls)\./.test(name)) return name.replace(/^\w+/, '')
  for (let around: Scope | undefined = scope; around; around = around.outer) {
    if (variables.has(`${around.id} ${name}`)) return `${around.id} ${name}`
  }
  return undefined
}

export function readVariable({ module, scope, time }: View, name: string, path: Path): Value {
  const key = keyOf(module, scope, name)
  // A function runs after the code around it, so it sees the last value of an outer variable.
  return key === undefined
    ? undefined
    : module.variables.read(key, key.startsWith(`${scope.id} `) ? time : Infinity, path)
}

export function asWord(value: Value, { module }: View, node: Node): Traced {
  return value && !Array.isArray(value) ? value : standIn(HOLE, module.source, node.from)
}

export function asList(value: Value, { module }: View, node: Node): Traced[] {
  return Array.isArray(value) ? value : [standIn(SPREAD, module.source, node.from)]
}

export function listOf(items: readonly Item[], view: View, path: Path): Traced[] {
  return items.flatMap(({ node, spread }) => {
    const value = valueOf(node, view, path)
    return spread ? asList(value, view, node) : [asWord(value, view, node)]
  })
}

export function sum(left: Value, right: Value, view: View, node: Node): Value {
  if (Array.isArray(left) || Array.isArray(right)) return [...asList(left, view, node), ...asList(right, view, node)]
  return (left ?? right) && concat([asWord(left, view, node), asWord(right, view, node)])
}

/** Words that have a shell read a text, since a call is a list of words wherever it is kept. */
export function viaShell(script: Traced): Traced[] {
  return [standIn('sh', script), standIn('-c', script), script]
}

function either(test: string, one: () => Value, other: () => Value, { module }: View, path: Path): Value {
  return path.choose(forkFor(module, test)) === 0 ? one() : other()
}

function binary(node: Node, view: View, path: Path): Value {
  const [left, sign, right] = partsOf(node)
  if (!left) return undefined
  const { source } = view.module
  const [first, second] = [(): Value => valueOf(left, view, path), (): Value => right && valueOf(right, view, path)]
  const operator = textOf(source, sign)
  if (operator === '+') return sum(first(), second(), view, node)
  if (operator === 'as' || operator === 'satisfies') return first()
  if (operator === '%') return replace(asWord(first(), view, left), /%(?:\(\w+\))?[-.\d]*[a-z]/g, HOLE)
  return /^(?:or|\|\||\?\?)$/.test(operator) ? either(textOf(source, left), first, second, view, path) : undefined
}

/** Functions that give back their first argument, as far as a command line is concerned. */
const TRANSPARENT = /^(?:str|String|list|tuple|Path|fspath|which|whichSync|find_executable|expanduser|freeze|dedent)$/

function result(node: Node, view: View, path: Path): Value {
  const { source } = view.module
  const { name, owner, positional } = invoked(source, node)
  const argument = (index: number): Value => positional[index] && valueOf(positional[index].node, view, path)
  const ownerText = textOf(source, owner)
  if (TRANSPARENT.test(name) || (name === 'sync' && ownerText === 'which')) return argument(0)
  if (/^(?:get|getenv)$/.test(name))
    return either(
      textOf(source, node),
      () => undefined,
      () => argument(1),
      view,
      path,
    )
  if (ownerText === 'shlex' && name === 'split') return viaShell(asWord(argument(0), view, node))
  if (/^(?:quote|stringify|dumps)$/.test(name)) return undefined
  if (!owner || /^(?:self|this|cls)$/.test(ownerText)) return view.module.variables.read(`${name}()`, Infinity, path)

  const subject = valueOf(owner, view, path)
  if (Array.isArray(subject)) {
    if (name === 'join') return textOf(source, positional[0]?.node).slice(1, -1) === ' ' ? join(subject) : undefined
    if (name === 'concat')
      return [...subject, ...positional.flatMap((_, index) => argument(index) ?? asList(undefined, view, node))]
    return name === 'copy' || name === 'filter' || (name === 'slice' && positional.length === 0) ? subject : undefined
  }
  if (!subject) return undefined
  if (name === 'format')
    return replace(subject, /\{\{|\}\}|\{[^{}]*\}/g, ([text]) => (/^(.)\1$/.test(text) ? text.charAt(0) : HOLE))
  if (name === 'split') return matches(replace(subject, /\ufdd0/g, SPREAD), /\S+/g)
  const list = name === 'join' && subject.text === ' ' ? argument(0) : undefined
  if (Array.isArray(list)) return join(list)
  return name === 'strip' || name === 'trim' ? subject : undefined
}

function member(node: Node, view: View, path: Path): Value {
  const text = textOf(view.module.source, node)
  const first = node.firstChild
  const list = first && text.endsWith('[0]') ? valueOf(first, view, path) : undefined
  if (Array.isArray(list)) return list[0]?.text.includes(SPREAD) ? undefined : list[0]
  return readVariable(view, text, path)
}

function evaluate(node: Node, view: View, path: Path): Value {
  const { source, python } = view.module
  const of = (part: Node | undefined): Value => part && valueOf(part, view, path)
  switch (node.name) {
    case 'String':
    case 'FormatString':
    case 'TemplateString':
      return stringValue(source, node, python, (inner) => asWord(of(inner), view, inner))
    case 'ContinuedString':
      return concat(partsOf(node).map((part) => asWord(of(part), view, part)))
    case 'Number':
      return slice(source, node.from, node.to)
    case 'ArrayExpression':
    case 'TupleExpression':
      return listOf(itemsOf(node), view, path)
    case 'VariableName':
    case 'PropertyDefinition':
      return readVariable(view, textOf(source, node), path)
    case 'MemberExpression':
      return member(node, view, path)
    case 'ParenthesizedExpression':
    case 'AwaitExpression':
      return of(partsOf(node).at(-1))
    case 'PostfixExpression':
      return textOf(source, node).endsWith('!') ? of(partsOf(node)[0]) : undefined
    case 'BinaryExpression':
      return binary(node, view, path)
    case 'ConditionalExpression': {
      const [first, , second, , other] = partsOf(node)
      const [test, value] = python ? [second, first] : [first, second]
      return either(
        textOf(source, test),
        () => of(value),
        () => of(other),
        view,
        path,
      )
    }
    case 'CallExpression':
      return result(node, view, path)
    default:
      return undefined
  }
}

export function valueOf(node: Node, view: View, path: Path): Value {
  const value = path.fuel > 0 ? evaluate(node, view, path) : undefined
  if (value) charge(path, [value].flat())
  // An empty default, or a number, in a variable is nearly always replaced by the time that it is used.
  const isUnfilled = value && !Array.isArray(value) && value.text === '' && !node.name.endsWith('String')
  return isUnfilled || (value && !Array.isArray(value) && value.text.length === 1 && UNKNOWN.test(value.text))
    ? undefined
    : value
}
