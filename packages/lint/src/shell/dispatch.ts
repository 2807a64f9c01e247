// A script that drives several programs picks their flags by testing the variable that names the one in use. Other
// tests are never decided, since a variable such as `DEBUG=false` is there to be changed.
import { programNamed } from '../launch.ts'
import type { Lazy } from '../variables.ts'
import { viewOf, type Frame } from './state.ts'

/** A test of a variable against names. */
export interface Comparison {
  variable: string
  names: string[]
  negated?: boolean
}

const VARIABLE = String.raw`"?\$\{?(\w+)\}?"?`

export function testComparison(text: string): Comparison | undefined {
  const pattern = new RegExp(String.raw`^\[\[? ${VARIABLE} (==?|!=) ["']?([\w-]+)["']? \]\]?;?\s*$`)
  const [, variable, operator, name = ''] = pattern.exec(text) ?? []
  return variable === undefined ? undefined : { variable, names: [name], negated: operator === '!=' }
}

export function caseComparison(subject: string, names: string[]): Comparison | undefined {
  const variable = new RegExp(`^${VARIABLE}$`).exec(subject)?.[1]
  return variable !== undefined && names.every((name) => /^[\w-]+$/.test(name)) ? { variable, names } : undefined
}

/** A way is ruled out if its own test fails, or an earlier one passes. */
export function exclusion(
  frame: Frame,
  tests: readonly (Comparison | undefined)[],
  way: number,
): Lazy<boolean> | undefined {
  if (!tests.some((test) => test && frame.shell.bearers.has(test.variable))) return undefined
  const view = viewOf(frame)
  return (path) =>
    tests.slice(0, way + 1).some((test, index) => {
      const value = test && view.read(test.variable, path)?.[0]?.text
      if (!test || value === undefined || !programNamed(frame.place.harvest, value)) return false
      const passes = test.names.includes(value) !== (test.negated ?? false)
      return index === way ? !passes : passes
    })
}
