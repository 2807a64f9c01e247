// The branches of a module that run only after a look at a program's version or help.
import type { Harvest } from '../harvest.ts'
import type { Traced } from '../traced.ts'
import { textOf, type Node } from './syntax.ts'

/** A variable, or a function with the scope `undefined`, and the code that gives it its value. */
export interface Definition {
  name: string
  scope: number | undefined
  code: Node
}

export interface Test {
  test: Node
  scope: number
  /** The whole conditional, and the end of the block that it stands in. */
  statement: Node
}

const PROBE = /\([^]{0,200}["'`\s]--(?:version|help)["'`\s]/
const LONGEST_CHECK = 2000
const ROUNDS = 3

export function noteGuards(harvest: Harvest, source: Traced, definitions: Definition[], tests: Test[]): void {
  if (!/--(?:version|help)/.test(source.text)) return
  const probed = new Set<string>()
  const tells = (code: Node, scope: number | undefined): boolean => {
    const text = code.to - code.from < LONGEST_CHECK ? textOf(source, code) : ''
    return (
      PROBE.test(text) || (text.match(/\w+/g) ?? []).some((name) => probed.has(name) || probed.has(`${scope} ${name}`))
    )
  }
  // A function may be defined after its use, so one round would not be enough.
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const { name, scope, code } of definitions) {
      if (tells(code, scope)) probed.add(scope === undefined || scope === 0 ? name : `${scope} ${name}`)
    }
  }
  for (const { test, scope, statement } of tests) {
    if (!tells(test, scope)) continue
    // Only a comparison or a search can depend on the release; any other test shows that the program is there.
    const inspects = /[<>]|\bin\b|includes|support|version/i.test(textOf(source, test))
    const leaves = inspects && /\b(?:return|raise|throw|exit)\b/.test(textOf(source, statement))
    harvest.guards.push([
      source.at(statement.from),
      source.at((leaves ? (statement.parent ?? statement) : statement).to - 1),
    ])
  }
}
