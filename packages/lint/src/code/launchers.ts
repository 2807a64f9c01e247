// The calls in Python and JavaScript that start a program.
import type { Streams } from '../harvest.ts'
import { concat, HOLE, join, slice, SPREAD, standIn, type Traced } from '../traced.ts'
import type { Lazy } from '../variables.ts'
import { partsOf, stringValue, textOf, type Invoked, type Node } from './syntax.ts'
import { asList, asWord, listOf, valueOf, viaShell, type Value, type View } from './values.ts'

export interface Launch {
  words: Lazy<Traced[]>
  streams: Streams
}

const TAKES_LIST =
  /^_?(?:run|call|check_call|check_output|Popen|run_process|open_process|(?:spawn|execFile|execa)\w*|Command|exec|getExecOutput|execvpe?|execve?)$/
const TAKES_WORDS = /^(?:create_subprocess_exec|execlp?)$/
const TAKES_SCRIPT =
  /^(?:exec(?:Sync|Async|Promise)?|execaCommand\w*|system|popen|get(?:status)?output|create_subprocess_shell)$/
const LIBRARY =
  /^(?:|sp|subprocess|os|asyncio|anyio|trio|pexpect|cp|child_?process|exec|execa|shell(?:js)?|Bun|Deno|(?:node_?)?pty|spawn|require\(.*\))$/i
/** A helper from another module counts only by its name, and not if that suggests a test of the project's own CLI. */
const HELPER =
  /^(?!.*(?:cli\b|main|test|mock|assert|expect|parse|^to[A-Z])).*(?:run|exec|spawn|launch|popen|subprocess)/i

function streamsOf({ name, named }: Invoked, { module }: View): Streams {
  const { source, python } = module
  const option = (key: string): string => textOf(source, named.get(key))
  const [stdin = '', stdout = stdin] = option('stdio').split(',')
  const piped = named.has('input') || /PIPE|open\(|stdout|pipe/.test(option('stdin'))
  const closed = /DEVNULL|ignore/.test(option('stdin') + stdin)
  // Node gives a child pipes unless told otherwise, but only a module that writes to one can be feeding it.
  const fed =
    piped || (!closed && (python ? named.has('stdin') : !stdin.includes('inherit') && /\.stdin\b/.test(source.text)))
  const captured = python
    ? /output/.test(name) || option('capture_output') === 'True' || /PIPE|DEVNULL/.test(option('stdout'))
    : /pipe|ignore/.test(stdout) || (name.startsWith('exec') && !named.has('stdio') && !named.has('stdout'))
  return { tty: captured ? false : undefined, stdin: fed || (closed ? false : undefined) }
}

/** A list that is handed to code out of sight, which may add to it. Its second word must be a flag or a subcommand. */
export function handedOn(value: Value): Traced[] {
  const isLine = Array.isArray(value) && value.slice(1, 4).some(({ text }) => text.startsWith('-'))
  return isLine && value[0] ? [...value, standIn(SPREAD, value[0])] : []
}

function libraryWords(call: Invoked, view: View): Lazy<Traced[]> {
  const { name, positional, named } = call
  const { source, python } = view.module
  const usesShell = /^[Tt]rue$/.test(textOf(source, named.get('shell')))
  const firstNode = positional[0]?.node ?? named.get('cmd') ?? named.get('args')
  const secondNode = positional[1]?.node ?? (positional[0] && named.get('args'))
  return (path) => {
    if (TAKES_WORDS.test(name)) return listOf(positional.slice(name.startsWith('exec') ? 1 : 0), view, path)
    const first = firstNode && valueOf(firstNode, view, path)
    const second = secondNode && valueOf(secondNode, view, path)
    if (python && name.startsWith('execv')) return Array.isArray(second) ? second : []
    if (!first || Array.isArray(first)) return python && usesShell ? [] : (first ?? [])
    if (!Array.isArray(second) && (TAKES_SCRIPT.test(name) || (python && (usesShell || name === 'spawn'))))
      return viaShell(first)
    const words = [first, ...(secondNode ? asList(second, view, secondNode) : [])]
    return usesShell ? viaShell(join(words)) : words
  }
}

/** `isOwn` says that the module defines the function itself, so that its body will tell what it runs. */
export function launchOf(call: Invoked, view: View, isOwn: boolean): Launch | undefined {
  const { name, owner, positional } = call
  if (isOwn) return undefined
  const isLibrary = LIBRARY.test(textOf(view.module.source, owner))
  if (
    (isLibrary && [TAKES_LIST, TAKES_WORDS, TAKES_SCRIPT].some((names) => names.test(name))) ||
    (name === 'sync' && isLibrary)
  ) {
    return { words: libraryWords(call, view), streams: streamsOf(call, view) }
  }
  const [first, second] = positional
  if (!first || view.module.isTest || !HELPER.test(name)) return undefined
  const words: Lazy<Traced[]> = (path) => {
    const value = valueOf(first.node, view, path)
    const rest = second && value && !Array.isArray(value) ? valueOf(second.node, view, path) : undefined
    return handedOn(Array.isArray(rest) ? [asWord(value, view, first.node), ...rest] : value)
  }
  return { words, streams: {} }
}

/** The templates of zx, Bun and execa, which quote whatever is put into them. */
export function templateLaunch(node: Node, view: View): Launch | undefined {
  const { source } = view.module
  const [tag, template] = partsOf(node)
  if (!template || !/^(?:(?:Bun\.)?\$|execa(?:Sync)?)(?:\.sync)?(?:\([^]*\))?$/.test(textOf(source, tag)))
    return undefined
  const quoted = (word: Traced): Traced => {
    const safe = word.text.includes("'") ? standIn(HOLE, word) : word
    return concat([standIn("'", word), slice(safe, 0), standIn("'", word)])
  }
  const words: Lazy<Traced[]> = (path) =>
    viaShell(
      stringValue(source, template, false, (inner) => {
        const value = valueOf(inner, view, path)
        return value && join([value].flat().map(quoted))
      }),
    )
  return { words, streams: /input/.test(textOf(source, tag)) ? { stdin: true } : {} }
}
