// What a script has defined so far, and the commands that change it.
import type { Assignment, Command, CommandArgument, SyntaxNode } from 'unbash'
import type { Place } from '../harvest.ts'
import { concat, HOLE, slice, SPREAD, standIn, type Traced } from '../traced.ts'
import { createVariables, type Branch, type Fork, type Lazy, type Path, type Variables } from '../variables.ts'
import { expandValue, expandWord, inputOf, type View } from './expand.ts'

/** A function, or an alias turned into one. */
export interface Routine {
  source: Traced
  body: SyntaxNode
  state: 'unused' | 'running' | 'used'
  /** A run of it led to a call, so that other arguments may lead to another. */
  calls?: boolean
}

export interface Shell {
  variables: Variables<Traced[] | undefined>
  routines: Map<string, Routine>
  /** Every routine, including those that a later one of the same name replaced. */
  defined: Routine[]
  /** Tests with the same text are taken to go the same way. */
  forks: Map<string, Fork>
  /** The variables that tell something of the program's version or help. */
  probed: Set<string>
  /** Counts the looks at either, so that a change across a condition shows a guard. */
  probes: number
  /** Counts those that can tell releases apart. A bare call whose output nobody reads only shows that it is there. */
  inspections: number
  /** The variables that may hold a program's name. A command that uses none of them need not be expanded. */
  bearers: Set<string>
  /** How many more characters of functions may be walked a second time. */
  budget: number
  splits: boolean
  walk: (node: SyntaxNode, frame: Frame) => void
}

/** A point in a script. */
export interface Frame {
  shell: Shell
  source: Traced
  place: Place
  branch: Branch | undefined
  /** The keys under which the variables of the running functions are kept. */
  locals: Map<string, string>
  /** The script itself reads the output. */
  captured?: boolean
}

export const textOf = ({ source }: Frame, { pos, end }: SyntaxNode): string => source.text.slice(pos, end)

export function createShell(size: number, splits: boolean, walk: Shell['walk']): Shell {
  const variables = createVariables<Traced[] | undefined>()
  const known = { routines: new Map(), defined: [], forks: new Map(), probed: new Set<string>(), probes: 0 }
  return { ...known, variables, inspections: 0, bearers: new Set(), budget: 20_000 + size * 2, splits, walk }
}

export function mayNameProgram({ shell, place, locals }: Frame, text: string): boolean {
  if (place.harvest.mention.test(text)) return true
  const names = shell.bearers.size > 0 ? (text.match(/(?<=\$\{?)(?:[a-z_]\w*|[\d@*])/gi) ?? []) : []
  return names.some((name) => shell.bearers.has(/^[\d@*]/.test(name) ? (locals.get('@') ?? '@') : name))
}

/** Notes that a variable gets its value from a text. */
export function trace(frame: Frame, name: string, text: string, from = frame): void {
  if (mayNameProgram(from, text)) frame.shell.bearers.add(name === '@' ? (frame.locals.get('@') ?? '@') : name)
}

export function forkFor({ forks }: Shell, test: string, ways: number): Fork {
  const key = `${ways} ${test}`
  const fork = forks.get(key) ?? { ways }
  forks.set(key, fork)
  return fork
}

export function viewOf({ shell, source, locals }: Frame): View {
  const time = shell.variables.now()
  const read = (name: string, path: Path): Traced[] | undefined => {
    const isPositional = /^(?:[1-9]\d*|\*)$/.test(name)
    const key = isPositional ? '@' : name
    const value = shell.variables.read(locals.get(key) ?? key, time, path)
    if (name === 'HOME') return [standIn(`/${HOLE}`, source)]
    if (!isPositional || name === '*') return value
    const upTo = value?.slice(0, Number(name)) ?? []
    if (!value || upTo.some(({ text }) => text.includes(SPREAD))) return undefined
    return [value[Number(name) - 1] ?? standIn('', source)]
  }
  return { source, read, splits: shell.splits, forkOf: (name) => forkFor(shell, `\${${name}}`, 2) }
}

export function set({ shell, locals, branch }: Frame, name: string, value: Lazy<Traced[] | undefined>): void {
  shell.variables.assign(locals.get(name) ?? name, branch, value)
}

export function forget(frame: Frame, name: string): void {
  set(frame, name, () => undefined)
}

export function declareLocal({ shell, locals }: Frame, name: string): void {
  locals.set(name, `${name} ${shell.variables.now()}`)
}

export function expandAll(words: readonly CommandArgument[], view: View, path: Path): Traced[] {
  return words.flatMap((word) => {
    if (word.type === 'Word') return expandWord(word, view, path)
    const { pos, value } = word
    const name = slice(view.source, pos, value.pos)
    return concat([name, value.type === 'Word' ? expandValue(value, view, path) : standIn(HOLE, name)])
  })
}

/** `view` is from before the name was made local, since `local x="$x"` reads the outer one. */
export function assign(frame: Frame, { name, value, append, index, pos }: Assignment, view = viewOf(frame)): void {
  const unknown = (text: string): Traced[] => [standIn(text, view.source, pos)]
  trace(frame, name, view.source.text.slice(value.pos, value.end))
  set(frame, name, (path) => {
    if (index) return [...(view.read(name, path) ?? []), ...unknown(SPREAD)]
    if (value.type === 'ArrayValue') {
      const earlier = append ? (view.read(name, path) ?? unknown(SPREAD)) : []
      return [...earlier, ...expandAll(value.elements, view, path)]
    }
    const earlier = append ? (view.read(name, path) ?? unknown(HOLE)).slice(0, 1) : []
    return [concat([...earlier, expandValue(value, view, path)])]
  })
}

function declare(frame: Frame, { name: builtin, args }: Command): void {
  const isLocal = frame.locals.has('@') && /^(?:local|declare|typeset)$/.test(builtin?.text ?? '')
  const isReference = args.some(({ text }) => /^-\w*[nA]/.test(text))
  for (const arg of args) {
    const view = viewOf(isLocal && arg.text.includes('$') ? { ...frame, locals: new Map(frame.locals) } : frame)
    const name = arg.type === 'Assignment' ? arg.name : /^["']?(\w+)/.exec(arg.text)?.[1]
    if (name === undefined) continue
    if (isLocal) declareLocal(frame, name)
    if (arg.type === 'Assignment' && !isReference) assign(frame, arg, view)
    else if (arg.text.includes('=')) forget(frame, name)
    else if (isLocal || args[0]?.text === '-a') set(frame, name, () => [])
  }
}

function read(frame: Frame, { args, redirects }: Command): void {
  const view = viewOf(frame)
  const names = args.map(({ text }) => text).filter((text) => /^\w+$/.test(text))
  const takesAll = names.length === 1 && args.some(({ text }) => /^-\w*d/.test(text))
  for (const name of names) {
    set(frame, name, (path) => {
      const input = takesAll ? inputOf(redirects, view, path) : undefined
      return input && [input]
    })
  }
}

function shift(frame: Frame, { args }: Command): void {
  const view = viewOf(frame)
  const count = Number(args[0]?.text ?? 1)
  set(frame, '@', (path) => {
    const words = view.read('@', path)
    const isSure = count >= 0 && !words?.slice(0, count).some(({ text }) => text.includes(SPREAD))
    return isSure ? words?.slice(count) : undefined
  })
}

function setParameters(frame: Frame, { args }: Command): void {
  const view = viewOf(frame)
  if (args[0]?.text !== '--') return
  trace(frame, '@', args.map(({ text }) => text).join(' '))
  set(frame, '@', (path) => expandAll(args.slice(1), view, path))
}

function printInto(frame: Frame, { args: [option, name] }: Command): void {
  if (option?.text === '-v' && name) forget(frame, name.text)
}

/** The builtins that change variables. */
export const BUILTINS: ReadonlyMap<string, (frame: Frame, command: Command) => void> = new Map([
  ...['local', 'declare', 'typeset', 'export', 'readonly'].map((name) => [name, declare] as const),
  ...['read', 'mapfile', 'readarray', 'unset', 'getopts'].map((name) => [name, read] as const),
  ['printf', printInto],
  ['shift', shift],
  ['set', setParameters],
])
