// Walks a shell script in the order in which it runs, and records each call.
import { forEachChild, parse } from 'unbash'
import type { Command, ParsedScript, Redirection, SyntaxNode } from 'unbash'
import { installerPin } from '../claude/installer.ts'
import { noteSyntaxError, type Place, type Streams } from '../harvest.ts'
import { launch, mayLaunch, probesSince } from '../launch.ts'
import { concat, decoded, slice, standIn, type Traced } from '../traced.ts'
import { maybe, onEachPath } from '../variables.ts'
import { probes, walkAndOr, walkCase, walkFor, walkIf, walkList, walkLoop } from './branches.ts'
import { inputOf } from './expand.ts'
import * as state from './state.ts'
import { textOf, type Frame, type Routine } from './state.ts'

export interface ScriptOptions {
  parameters?: Traced[] | undefined
  /** Variables that are set before it starts. */
  environment?: ReadonlyMap<string, Traced>
  zsh?: boolean
  /** The tree, where the caller has parsed it already. */
  tree?: ParsedScript
}

const DEPTH_LIMIT = 32
const SHORT_FUNCTION = 1000

function noteTooDeep({ harvest }: Place, offset: number): void {
  const cause = {
    en: `Scripts are nested deeper than the limit of ${DEPTH_LIMIT}, or expand to many times the size of the file.`,
    zh: `脚本嵌套超过了 ${DEPTH_LIMIT} 层的上限，或展开后比文件本身大出太多。`,
  }
  harvest.gaps.push({ offset, code: 'too-complex', cause })
}

function withStreams(frame: Frame, streams: Streams): Frame {
  return { ...frame, place: { ...frame.place, streams: { ...frame.place.streams, ...streams } } }
}

function redirected(frame: Frame, redirects: readonly Redirection[]): Frame {
  const streams: Streams = {}
  for (const redirect of redirects) {
    const { operator, descriptor } = redirect
    const target = redirect.type === 'Redirect' ? redirect.target?.text : undefined
    const number = descriptor?.type === 'FileDescriptor' ? descriptor.value : descriptor
    const isOpen = operator.endsWith('&') || target === '/dev/tty'
    if (operator.startsWith('<') && !number) streams.stdin = isOpen ? undefined : target !== '/dev/null'
    else if (!operator.startsWith('<') && (number ?? 1) === 1) streams.tty = isOpen ? undefined : false
  }
  return redirects.length === 0 ? frame : withStreams(frame, streams)
}

function define({ shell }: Frame, name: string, source: Traced, body: SyntaxNode): void {
  const routine: Routine = { source, body, state: 'unused' }
  shell.routines.set(name, routine)
  shell.defined.push(routine)
}

function defineAliases(frame: Frame, { args }: Command): void {
  const view = state.viewOf(frame)
  for (const word of onEachPath(frame.branch, (path) => state.expandAll(args, view, path))[0] ?? []) {
    const cut = word.text.indexOf('=')
    const source = concat([slice(word, cut + 1), standIn(' "$@"', word)])
    if (cut > 0) define(frame, word.text.slice(0, cut), source, parse(source.text))
  }
}

function runRoutine(routine: Routine, frame: Frame, args?: Command['args']): void {
  const view = state.viewOf(frame)
  const place = { ...frame.place, depth: frame.place.depth + 1 }
  const inner = { ...frame, place, source: routine.source, locals: new Map(frame.locals) }
  state.declareLocal(inner, '@')
  state.set(inner, '@', (path) => args && state.expandAll(args, view, path))
  state.trace(inner, '@', args?.map(({ text }) => text).join(' ') ?? '', frame)
  const count = place.harvest.calls.length
  routine.state = 'running'
  walk(routine.body, inner)
  routine.state = 'used'
  routine.calls ||= place.harvest.calls.length > count
}

/** A function is walked again only if that may show another call or, as with a short setter, change a variable. */
function isWorthRunning({ state: used, calls, source, body }: Routine, frame: Frame, line: string): boolean {
  if (frame.place.depth >= DEPTH_LIMIT / 2) return false
  if (used === 'unused') return true
  const size = body.end - body.pos
  const text = source.text.slice(body.pos, body.end)
  const matters =
    calls ||
    (size < SHORT_FUNCTION && text.includes('+=')) ||
    (/\$\{?[\d@*]/.test(text) && state.mayNameProgram(frame, line))
  return matters && (frame.shell.budget -= size) > 0
}

function walkAssignments(node: Command, frame: Frame): void {
  for (const part of [...node.prefix, ...node.suffix]) {
    if (part.type !== 'Assignment') walk(part, frame)
    else if (probes(part.value, frame) || frame.place.guarded) frame.shell.probed.add(part.name)
    if (part.type === 'Assignment' && !node.name) state.assign(frame, part)
  }
}

function walkCommand(node: Command, outer: Frame): void {
  const { name, args, redirects } = node
  walkAssignments(node, outer)
  if (!name) return
  walk(name, outer)
  const frame = redirected(outer, redirects)
  const { shell, place, branch } = frame
  const { harvest } = place
  const routine = shell.routines.get(name.text)
  if (routine && routine.state !== 'running') {
    if (isWorthRunning(routine, frame, textOf(frame, node))) runRoutine(routine, frame, args)
    return
  }
  if (name.text === 'alias') return defineAliases(frame, node)
  state.BUILTINS.get(name.text)?.(frame, node)
  if (!/[$`]/.test(name.text) && !mayLaunch(harvest, name.value)) return
  const hasInput = redirects.some(({ type }) => type !== 'Redirect')
  if (!hasInput && !state.mayNameProgram(frame, textOf(frame, node))) return

  const view = state.viewOf(frame)
  const names = onEachPath(branch, (path) => state.expandAll([name], view, path))
  if (!names.some(([first]) => first === undefined || mayLaunch(harvest, first.text))) return
  const lines = onEachPath(branch, (path) => state.expandAll([name, ...args], view, path))
  const [[input] = []] = hasInput ? onEachPath(branch, (path) => [inputOf(redirects, view, path) ?? []].flat()) : []
  const count = harvest.calls.length
  launch(lines, place, { read: readNested, input })
  const asked = probesSince(harvest, count)
  shell.probes += asked.length
  shell.inspections += asked.filter(({ length }) => frame.captured || length > 2).length
}

function walkPipeline(commands: readonly SyntaxNode[], frame: Frame): void {
  for (const [index, command] of commands.entries()) {
    const streams = { ...(index > 0 && { stdin: true }), ...(index < commands.length - 1 && { tty: false }) }
    walk(command, { ...withStreams(frame, streams), captured: frame.captured || index < commands.length - 1 })
  }
  const [first, last] = [commands[0], commands.at(-1)]
  if (first?.type !== 'Command' || last?.type !== 'Command') return
  const view = state.viewOf(frame)
  installerPin(frame.place.harvest, textOf(frame, first), () => {
    return onEachPath(frame.branch, (path) => state.expandAll([last.name ?? [], last.args].flat(), view, path))[0] ?? []
  })
}

function walk(node: SyntaxNode, frame: Frame): void {
  switch (node.type) {
    case 'Word':
    case 'HereDocBody':
      if (/[$<>]\(|`/.test(node.text)) for (const part of node.parts ?? []) walk(part, frame)
      return
    case 'Command':
      return walkCommand(node, frame)
    case 'Script':
      if (node.source === undefined) return walkList(node.commands, frame)
      return walkList(node.commands, { ...frame, source: decoded(node.source, frame.source) })
    case 'CompoundList':
      return walkList(node.commands, frame)
    case 'Pipeline':
      return walkPipeline(node.commands, frame)
    case 'AndOr':
      return walkAndOr(node, frame)
    case 'If':
      return walkIf(node, frame)
    case 'Case':
      return walkCase(node, frame)
    case 'For':
    case 'Select':
      return walkFor(node, frame)
    case 'While':
      walk(node.clause, frame)
      return walkLoop(node.body, frame)
    case 'Function':
      return define(frame, node.name.text, frame.source, node.body)
    case 'Redirected':
      for (const redirect of node.redirects) walk(redirect, frame)
      return walk(node.command, redirected(frame, node.redirects))
    case 'Subshell':
    case 'ArithmeticFor':
      return walkLoop(node.body, frame)
    case 'CommandExpansion':
    case 'ProcessSubstitution': {
      const place = { ...frame.place, depth: frame.place.depth + 1 }
      if (place.depth > DEPTH_LIMIT) return noteTooDeep(place, frame.source.at(node.pos))
      const streams = node.text.startsWith('>') ? { stdin: true } : { tty: false }
      const source = node.script?.source === undefined ? frame.source : slice(frame.source, node.pos, node.end)
      return node.script && walk(node.script, { ...withStreams({ ...frame, place }, streams), source, captured: true })
    }
    default:
      forEachChild(node, (child) => walk(child, frame))
  }
}

export function readScript(source: Traced, place: Place, options: ScriptOptions = {}): void {
  const { parameters, environment = [], zsh = false, tree = parse(source.text) } = options
  const shell = state.createShell(source.text.length, !zsh, walk)
  const frame: Frame = { shell, source, place, branch: undefined, locals: new Map() }
  for (const [name, value] of [...environment].filter(([used]) => source.text.includes(used))) {
    state.trace(frame, name, value.text)
    state.set(frame, name, () => [value])
  }
  state.trace(frame, '@', parameters?.map(({ text }) => text).join(' ') ?? '')
  state.set(frame, '@', () => parameters)
  const [error] = tree.errors ?? []
  if (error && place.harvest.mention.test(source.text.slice(source.text.lastIndexOf('\n', error.pos) + 1))) {
    noteSyntaxError(place, source.at(Math.min(error.pos, source.text.length - 1)), error.message)
  }
  walk(tree, frame)
  // A function that the script never calls is called from elsewhere, with anything.
  const elsewhere = withStreams(frame, { tty: undefined, stdin: undefined })
  for (const routine of shell.defined) {
    if (routine.state === 'unused') runRoutine(routine, { ...elsewhere, branch: maybe(undefined) })
  }
}

/** Reads a script that is an argument or the input of another command. */
export function readNested(script: Traced, place: Place, parameters?: Traced[]): void {
  const { harvest, depth } = place
  if (![script, ...(parameters ?? [])].some(({ text }) => harvest.mention.test(text))) return
  harvest.budget -= script.text.length
  if (depth < DEPTH_LIMIT && harvest.budget > 0)
    return readScript(script, { ...place, depth: depth + 1 }, { parameters })
  noteTooDeep(place, script.at(0))
}
