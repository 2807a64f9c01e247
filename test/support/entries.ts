import { compile } from '@cmddict/compiler'
import { user, type Files } from './product.ts'

export const SUMMARY = 'summary: { en: Words., zh: 文字。 }'

/** Compiles YAML files on their own. Faults are given without the folder. */
export function compileFiles(files: Files) {
  const { cwd } = user(files)
  const { entries, faults } = compile(cwd)
  return { entries, faults: faults.map(({ en }) => en.replaceAll(`${cwd}/`, '')) }
}
