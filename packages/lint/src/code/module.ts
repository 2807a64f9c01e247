// Walks a Python or JavaScript module for what it assigns and what it launches.
import type { Tree } from '@lezer/common'
import type { Place } from '../harvest.ts'
import { launch } from '../launch.ts'
import { readNested } from '../shell/script.ts'
import type { Traced } from '../traced.ts'
import { createVariables, maybe, onEachPath, type Branch, type Lazy } from '../variables.ts'
import { noteGuards, type Definition, type Test } from './guards.ts'
import { handedOn, launchOf, templateLaunch, type Launch } from './launchers.ts'
import { invoked, itemsOf, partsOf, textOf, type Invoked, type Node } from './syntax.ts'
import { asList, forkFor, keyOf, listOf, readVariable, sum, valueOf } from './values.ts'
import type { Module, Scope, Value, View } from './values.ts'

interface Found extends Module {
  /** Launches are read once the whole module is known, since functions may come after their use. */
  launches: { branch: Branch | undefined; find: () => Launch | undefined }[]
  functions: Set<string>
  /** The calls of the module's own functions, by name. */
  uses: Map<string, { call: Invoked; view: View }[]>
  definitions: Definition[]
  tests: Test[]
}

interface Frame {
  module: Found
  scope: Scope
  branch: Branch | undefined
  /** The name of the function that it is in. */
  within?: string
}

const FUNCTION = /^(?:Function(?:Definition|Declaration|Expression)|MethodDeclaration|ArrowFunction|LambdaExpression)$/
const LAUNCHES = /spawn|exec[A(FSav]|subprocess|popen|system\(|\$[`(]|Command\(|["']--?[a-z]/
const TEST_LIBRARY =
  /^(?:import|from) (?:pytest|unittest)|["'](?:vitest|@jest\/globals|(?:node|bun):test|chai)["']|\bjest\./m
const MOST_USES = 20

const viewOf = ({ module, scope }: Frame): View => ({ module, scope, time: module.variables.now() })

function set({ module, scope, branch }: Frame, name: string, declares: boolean, value: Lazy<Value>): void {
  const own = `${scope.id} ${name}`
  const key = (declares && !name.includes('.') ? undefined : keyOf(module, scope, name)) ?? own
  // Another function may or may not have run by the time that the variable is read.
  module.variables.assign(key, key === own ? branch : maybe(branch), value)
}

function assign(frame: Frame, target: Node, operator: string, code: Node | undefined, declares: boolean): void {
  const { module, scope } = frame
  const view = viewOf(frame)
  const text = textOf(module.source, target)
  const isField =
    target.name.endsWith('PropertyDefinition') ||
    (module.python && target.parent?.parent?.parent?.name === 'ClassDefinition')
  const name = isField ? `this.${text}` : text
  const value: Lazy<Value> = (path) => code && valueOf(code, view, path)
  if (code) module.definitions.push({ name: text.replace(/.*\./, ''), scope: name.includes('.') ? 0 : scope.id, code })
  if (text.endsWith(']') && target.name === 'MemberExpression') {
    set(frame, textOf(module.source, target.firstChild), false, () => undefined)
  } else if (operator === '=') set(frame, name, declares, value)
  else
    set(frame, name, false, (path) =>
      operator === '+=' ? sum(readVariable(view, name, path), value(path), view, target) : undefined,
    )
}

function walkAssignment(node: Node, frame: Frame): void {
  const { source, python } = frame.module
  const parts = partsOf(node)
  const declares = python || node.name === 'VariableDeclaration'
  const isOperator = (part: Node | undefined): boolean => /^(?:AssignOp|Equals|UpdateOp)$/.test(part?.name ?? '')
  // Python's `a, b = c` gives each name a part of the value, which is not followed.
  const unpacks = python && node.getChild(',') !== null
  for (const [index, part] of parts.entries()) {
    const [operator, code] = [parts[index + 1], parts[index + 2]]
    if (isOperator(part) || isOperator(parts[index - 1])) continue
    if (isOperator(operator) && code) {
      if (FUNCTION.test(code.name)) walkFunction(code, frame, textOf(source, part))
      else walk(code, frame)
      assign(frame, part, textOf(source, operator), unpacks ? undefined : code, declares)
    } else if (part.name.startsWith('Variable')) assign(frame, part, '=', undefined, declares)
    if (part.name.endsWith('Pattern')) walk(part, frame)
  }
}

function walkFunction(node: Node, outer: Frame, given?: string): void {
  const { module } = outer
  const { source } = module
  const parts = partsOf(node)
  const parameters = node.getChild('ParamList')
  const name =
    given ??
    textOf(
      source,
      parts.find(
        (part) => /^(?:Variable|(?:Private)?PropertyDefinition)/.test(part.name) && part.to <= (parameters?.from ?? 0),
      ),
    )
  const frame = { module, scope: { id: node.from + 1, outer: outer.scope }, branch: outer.branch, within: name }
  if (name) module.functions.add(name)
  if (name) module.definitions.push({ name, scope: undefined, code: node })
  const view = viewOf(outer)
  const items = itemsOf(parameters).filter((item) => !/^(?:self|cls)$/.test(textOf(source, item.node)))
  for (const [index, { node: item, key, spread }] of items.entries()) {
    const parameter = textOf(source, key ?? item)
    if (item.name.endsWith('Pattern')) walk(item, frame)
    set(frame, parameter, true, (path) => {
      const uses = module.uses.get(name)?.slice(0, MOST_USES) ?? []
      const use = uses[path.choose(forkFor(module, `${node.from}`, uses.length + 1))]
      if (use && spread) return listOf(use.call.positional.slice(index), use.view, path)
      const passed = use?.call.named.get(parameter) ?? use?.call.positional[index]?.node
      if (use && passed)
        return use.call.positional.some((one) => one.spread) ? undefined : valueOf(passed, use.view, path)
      return key && path.choose(forkFor(module, parameter)) === 0 ? valueOf(item, view, path) : undefined
    })
  }
  const body = parts.at(-1)
  if (body && node.name === 'ArrowFunction' && body.name !== 'Block') giveBack(body, frame)
  if (body) walk(body, frame)
}

function giveBack(code: Node, frame: Frame): void {
  const { module, branch, within } = frame
  const view = viewOf(frame)
  const key = `${within}()`
  module.variables.assign(key, module.variables.has(key) ? maybe(branch) : branch, (path) => valueOf(code, view, path))
  if (module.isTest || !/^(?:ArrayExpression|VariableName|BinaryExpression)$/.test(code.name)) return
  module.launches.push({ branch, find: () => ({ words: (path) => handedOn(valueOf(code, view, path)), streams: {} }) })
}

/** Follows the methods that change a list. A list that a function of the module's is given may be changed there. */
function mutate({ name, owner, positional }: Invoked, node: Node, frame: Frame): void {
  const view = viewOf(frame)
  const change = (target: Node, added: Lazy<Traced[]>, atStart = false): void => {
    const list = textOf(view.module.source, target)
    if (keyOf(view.module, view.scope, list) === undefined) return
    set(frame, list, false, (path) => {
      const before = readVariable(view, list, path)
      if (before && !Array.isArray(before)) return before
      return atStart
        ? [...added(path), ...asList(before, view, target)]
        : [...asList(before, view, target), ...added(path)]
    })
  }
  if (owner && /^(?:push|append|unshift)$/.test(name))
    change(owner, (path) => listOf(positional, view, path), name === 'unshift')
  else if (owner && name === 'extend')
    change(owner, (path) =>
      listOf(
        positional.map((item) => ({ ...item, spread: true })),
        view,
        path,
      ),
    )
  else if (owner && /^(?:insert|splice|remove|pop|shift|clear)$/.test(name))
    change(owner, () => asList(undefined, view, node))
  else if (
    node.parent?.name === 'ExpressionStatement' &&
    /^_?(?:add|append|apply|push|extend|inject|with)/i.test(name)
  ) {
    for (const item of positional) change(item.node, () => asList(undefined, view, node))
  }
}

function walkCall(node: Node, frame: Frame): void {
  const { module, branch } = frame
  walkParts(node, frame)
  const call = invoked(module.source, node)
  const view = viewOf(frame)
  const mayBeOwn = /^(?:|self|this|cls)$/.test(textOf(module.source, call.owner))
  if (mayBeOwn) (module.uses.get(call.name) ?? module.uses.set(call.name, []).get(call.name))?.push({ call, view })
  module.launches.push({ branch, find: () => launchOf(call, view, mayBeOwn && module.functions.has(call.name)) })
  mutate(call, node, frame)
}

function walkIf(node: Node, frame: Frame): void {
  const { module, scope } = frame
  const parts = partsOf(node)
  const isTest = (index: number): boolean => /^(?:if|elif)$/.test(parts[index - 1]?.name ?? '')
  const tests = parts.filter((_, index) => isTest(index))
  const text = tests.map((test) => textOf(module.source, test).replace(/^\((.*)\)$/, '$1')).join('\n')
  const fork = forkFor(module, text, tests.length + 1)
  for (const test of tests) module.tests.push({ test, scope: scope.id, statement: node })
  let way = 0
  for (const [index, part] of parts.entries()) {
    if (isTest(index)) walk(part, frame)
    else if (!/^(?:if|elif|else)$/.test(part.name))
      walk(part, { ...frame, branch: { fork, way: way++, outer: frame.branch } })
  }
}

function walkCases(node: Node, frame: Frame): void {
  const parts = partsOf(node)
  const starts = (part: Node): boolean => /^(?:CaseLabel|DefaultLabel|MatchClause)$/.test(part.name)
  const fork = { ways: parts.filter(starts).length + 1 }
  let way = -1
  for (const part of parts) {
    if (starts(part)) way += 1
    walk(part, { ...frame, branch: { fork, way, outer: frame.branch } })
  }
}

function walkParts(node: Node, frame: Frame): void {
  for (let child = node.firstChild; child; child = child.nextSibling) walk(child, frame)
}

function walk(node: Node, frame: Frame): void {
  const { module, scope, branch } = frame
  switch (node.name) {
    case 'AssignStatement':
    case 'UpdateStatement':
    case 'AssignmentExpression':
    case 'VariableDeclaration':
    case 'PropertyDeclaration':
      return walkAssignment(node, frame)
    case 'VariableDefinition':
      return set(frame, textOf(module.source, node), true, () => undefined)
    case 'CallExpression':
    case 'NewExpression':
      return walkCall(node, frame)
    case 'TaggedTemplateExpression': {
      const view = viewOf(frame)
      return void module.launches.push({ branch, find: () => templateLaunch(node, view) })
    }
    case 'ReturnStatement': {
      walkParts(node, frame)
      const code = partsOf(node)[1]
      return code && giveBack(code, frame)
    }
    case 'IfStatement':
      return walkIf(node, frame)
    case 'SwitchBody':
    case 'MatchBody':
      return walkCases(node, frame)
    case 'ConditionalExpression':
    case 'BinaryExpression': {
      const test = partsOf(node)[module.python ? 2 : 0]
      if (test && node.name === 'ConditionalExpression') module.tests.push({ test, scope: scope.id, statement: node })
      return walkParts(node, { ...frame, branch: maybe(branch) })
    }
    case 'ForStatement':
      if (module.python && partsOf(node)[1]) set(frame, textOf(module.source, partsOf(node)[1]), true, () => undefined)
      return walkParts(node, { ...frame, branch: maybe(branch) })
    case 'WhileStatement':
    case 'CatchClause':
      return walkParts(node, { ...frame, branch: maybe(branch) })
    default:
      return FUNCTION.test(node.name) ? walkFunction(node, frame) : walkParts(node, frame)
  }
}

/** Error nodes appear in the trees of valid files, so none is reported. */
export function readModule(source: Traced, place: Place, python: boolean, parse: (text: string) => Tree): void {
  const { harvest } = place
  // Most modules that mention a program do so in prose or in longer names, and are not worth parsing.
  const name = `(?:${harvest.mention.source})`
  const asWord = String.raw`["'\x60/]${name}(?:-code)?(?:["'\x60@]|\.exe|\.cmd)`
  const inScript = String.raw`["'\x60]${name} |[ /]${name}(?:-code\S*)? (?:[a-z]+ ){0,3}[-$"'{\\]`
  if (!new RegExp(`${asWord}|${inScript}`).test(source.text) || !LAUNCHES.test(source.text)) return
  const module: Found = {
    source,
    python,
    isTest: TEST_LIBRARY.test(source.text),
    variables: createVariables(),
    forks: new Map(),
    launches: [],
    functions: new Set(),
    uses: new Map(),
    definitions: [],
    tests: [],
  }
  walk(parse(source.text).topNode, { module, scope: { id: 0 }, branch: undefined })
  for (const { branch, find } of module.launches) {
    const found = find()
    if (found) launch(onEachPath(branch, found.words), { ...place, streams: found.streams }, { read: readNested })
  }
  noteGuards(harvest, source, module.definitions, module.tests)
}
