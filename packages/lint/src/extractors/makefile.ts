// Recipes and `$(shell …)` in a Makefile, with make's own variables put in.
import type { Extractor } from '../harvest.ts'
import { asOneCall } from '../launch.ts'
import { readNested } from '../shell/script.ts'
import { HOLE, join, matched, matches, replace, slice, standIn, type Traced } from '../traced.ts'
import { charge, createVariables, maybe, onEachPath, type Branch, type Path, type Variables } from '../variables.ts'

const LOGICAL_LINE = /^(?:.*\\\n)*.+/gm
const ASSIGNMENT = /^\s*(?:(?:export|override)\s+)*([\w.-]+)\s*([:+?!]?|::)=\s*((?:[^#\\]|\\[^])*)/
const INSIDE = String.raw`(?:[^()]|\((?:[^()]|\([^()]*\))*\))*`
const REFERENCE = new RegExp(String.raw`\$(?:\((${INSIDE})\)|\{([^{}]*)\}|([^]))`, 'g')
const SHELL_FUNCTION = new RegExp(String.raw`\$\(shell\s(${INSIDE})(?=\))`, 'g')

function expand(text: Traced, variables: Variables<Traced>, path: Path): Traced {
  const expanded = replace(text, REFERENCE, ([, round, curly, single]) => {
    if (single === '$') return '$'
    const name = round ?? curly ?? single ?? ''
    const located = /^shell (?:which|command -v) ([\w-]+)/.exec(name)?.[1]
    const value = located ?? variables.read(name, Infinity, path)
    return value === undefined || (typeof value !== 'string' && value.text.trim() === '') ? HOLE : value
  })
  return charge(path, [expanded])[0] ?? expanded
}

function assign(line: Traced, match: RegExpExecArray, variables: Variables<Traced>, branch: Branch | undefined): void {
  const [, name = '', operator] = match
  const written = replace(matched(line, match, 3), /\s*\\\n\s*/g, ' ')
  const time = variables.now()
  if (operator === '?' && variables.has(name)) return
  variables.assign(name, branch, (path) => {
    if (operator === '!') return standIn(HOLE, line)
    const value = expand(slice(written, 0, written.text.trimEnd().length), variables, path)
    const before = operator === '+' ? variables.read(name, time, path) : undefined
    return before ? join([before, value]) : value
  })
}

export const extract: Extractor = (source, place) => {
  const variables = createVariables<Traced>()
  const scripts: { script: Traced; branch: Branch | undefined; captured: boolean }[] = []
  let branch: Branch | undefined
  let defining = false
  for (const line of matches(source, LOGICAL_LINE)) {
    const { text } = line
    const word = text.startsWith('\t') ? undefined : /^\s*(?:export\s+)?(\w+)(?![\w:-])/.exec(text)?.[1]
    if (defining || word === 'define') {
      defining = word !== 'endef'
      continue
    }
    const assignment = text.startsWith('\t') ? null : ASSIGNMENT.exec(text)
    const recipe = /^(?:\t|[^#=:;\n]+:[^#=;\n]*;)[\s@+-]*/.exec(text)
    if (assignment) assign(line, assignment, variables, branch)
    else if (recipe)
      scripts.push({ script: replace(slice(line, recipe[0].length), /(?<=\\\n)\t/g, ''), branch, captured: false })
    else if (/^ifn?(?:eq|def)$/.test(word ?? '')) branch = maybe(branch)
    else if (word === 'else') branch &&= { ...branch, way: 1 }
    else if (word === 'endif') branch = branch?.outer
    for (const match of /^\s*#/.test(text) ? [] : text.matchAll(SHELL_FUNCTION)) {
      scripts.push({ script: matched(line, match, 1), branch, captured: true })
    }
  }
  for (const { script, branch: where, captured } of scripts) {
    const versions = onEachPath(where, (path) => [expand(script, variables, path)]).flat()
    const streams = captured ? { tty: false } : {}
    asOneCall(versions, { ...place, streams }, (version, inner) =>
      readNested(replace(version, /^[\s@+-]+/g, ''), inner),
    )
  }
}
