// The scripts of a package, and its dependencies on the programs.
import type { Extractor } from '../harvest.ts'
import { nodeAt, parseJson, stringOf, valuesOf } from '../json-tree.ts'
import { readNested } from '../shell/script.ts'
import { concat, SPREAD, standIn } from '../traced.ts'

const DEPENDENCIES = ['dependencies', 'devDependencies', 'optionalDependencies']

export const extract: Extractor = (source, place) => {
  const { harvest } = place
  const tree = parseJson(source, place)
  for (const node of valuesOf(nodeAt(tree, 'scripts'))) {
    const script = stringOf(source, node)
    // `npm run` adds its own arguments to the end, so a script that stops at a flag is waiting for them.
    const isOpen = script && /\s-[\w-]+$/.test(script.text)
    if (script) readNested(isOpen ? concat([script, standIn(` ${SPREAD}`, script)]) : script, place)
  }
  for (const program of harvest.programs) {
    for (const field of DEPENDENCIES) {
      const range = stringOf(source, nodeAt(tree, field, program.package ?? ''))
      if (range) harvest.pins.push({ program, release: range.text, offset: range.at(0) })
    }
  }
}
