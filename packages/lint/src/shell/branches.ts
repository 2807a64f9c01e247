// The conditionals, loops and lists of a script: which way each command lies on, and whether a check guards it.
import type { AndOr, Case, CaseItem, For, If, Select, Statement, SyntaxNode } from 'unbash'
import { maybe, type Branch } from '../variables.ts'
import { caseComparison, exclusion, testComparison } from './dispatch.ts'
import { expandValue } from './expand.ts'
import * as state from './state.ts'
import { textOf, type Frame } from './state.ts'

const LEAVES = /\b(?:exit|return|continue|die|fail|skip)\b/

function enter(frame: Frame, node: SyntaxNode, branch: Branch, guarded: boolean): void {
  const { place, source } = frame
  if (guarded) place.harvest.guards.push([source.at(node.pos), source.at(node.end - 1)])
  frame.shell.walk(node, { ...frame, branch, place: guarded ? { ...place, guarded } : place })
}

/** Walks a node, and tells whether it looked at the program's version or help. */
export function probes(node: SyntaxNode, frame: Frame): boolean {
  const { shell } = frame
  const before = shell.probes
  shell.walk(node, frame)
  const names = shell.probed.size > 0 ? (textOf(frame, node).match(/\w+/g) ?? []) : []
  const readsProbed = names.some((name) => shell.probed.has(name))
  if (readsProbed) shell.inspections += 1
  return shell.probes > before || readsProbed
}

export function walkIf(node: If, frame: Frame): void {
  const arms = [node, ...node.elif]
  const clauses = arms.map(({ clause }) => textOf(frame, clause))
  const fork = state.forkFor(frame.shell, clauses.join('\n'), arms.length + 1)
  const tests = frame.shell.bearers.size > 0 ? clauses.map(testComparison) : []
  const branchOf = (way: number): Branch => ({ fork, way, outer: frame.branch, excluded: exclusion(frame, tests, way) })
  let guarded = false
  for (const [way, arm] of arms.entries()) {
    guarded = probes(arm.clause, frame) || guarded
    enter(frame, arm.then, branchOf(way), guarded)
  }
  if (node.else) enter(frame, node.else, branchOf(arms.length), guarded)
}

export function walkCase({ word, items }: Case, frame: Frame): void {
  const guarded = probes(word, frame)
  const patterns = items.map(({ pattern }) => pattern.map(({ text }) => text).join('|'))
  const ways = items.length + (patterns.at(-1) === '*' ? 0 : 1)
  const fork = state.forkFor(frame.shell, [word.text, ...patterns].join('\n'), ways)
  const valuesOf = ({ pattern }: CaseItem): string[] => pattern.map(({ value }) => value)
  const tests = frame.shell.bearers.size > 0 ? items.map((item) => caseComparison(word.text, valuesOf(item))) : []
  for (const [way, { body }] of items.entries()) {
    enter(frame, body, { fork, way, outer: frame.branch, excluded: exclusion(frame, tests, way) }, guarded)
  }
}

export function walkAndOr({ commands }: AndOr, frame: Frame): void {
  const before = frame.shell.inspections
  for (const [index, command] of commands.entries()) {
    if (index === 0) probes(command, frame)
    else enter(frame, command, maybe(frame.branch), frame.shell.inspections > before)
  }
}

export function walkFor(node: For | Select, frame: Frame): void {
  const { name, wordlist = [], body } = node
  for (const word of wordlist) frame.shell.walk(word, frame)
  const view = state.viewOf(frame)
  const fork = { ways: Math.max(wordlist.length, 1) }
  state.trace(frame, name.text, wordlist.map(({ text }) => text).join(' '))
  state.set(frame, name.text, (path) => {
    const word = wordlist[path.choose(fork)]
    return word && !/[$`*?{]/.test(word.text) ? [expandValue(word, view, path)] : undefined
  })
  walkLoop(body, frame)
}

export function walkLoop(body: SyntaxNode, frame: Frame): void {
  const shifts = /\bshift\b/.test(textOf(frame, body))
  if (shifts) state.forget(frame, '@')
  frame.shell.walk(body, { ...frame, branch: maybe(frame.branch) })
}

/** A check that leaves the script when it fails guards all that follows it. */
export function walkList(statements: readonly Statement[], start: Frame): void {
  let frame = start
  for (const { command } of statements) {
    const { harvest, guarded } = frame.place
    const [guards, inspections] = [harvest.guards.length, frame.shell.inspections]
    frame.shell.walk(command, frame)
    if (guarded || harvest.guards.length === guards || frame.shell.inspections === inspections) continue
    const isCheck = command.type === 'If' || command.type === 'AndOr' || command.type === 'Case'
    if (isCheck && LEAVES.test(textOf(frame, command))) frame = { ...frame, place: { ...frame.place, guarded: true } }
  }
}
