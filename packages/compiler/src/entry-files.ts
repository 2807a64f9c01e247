import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { causeOf, Failure } from '@cmddict/core'

/** The files under a folder, in a fixed order. */
function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .toSorted((one, other) => (one.name < other.name ? -1 : 1))
    .flatMap((item) => (item.isDirectory() ? filesUnder(join(folder, item.name)) : [join(folder, item.name)]))
}

/** Everything that compiling a folder may read: its entries, and the lists of releases that they name. */
export function inputFiles(folder: string): string[] {
  try {
    return filesUnder(folder).filter((file) => /\.(?:ya?ml|json)$/i.test(file))
  } catch (error) {
    throw new Failure({
      en: `Cannot read the entries in ${folder}: ${causeOf(error)}`,
      zh: `无法读取 ${folder} 中的条目：${causeOf(error)}`,
    })
  }
}

/** What is under `observed` is measurements, not entries. */
export function entryFiles(folder: string): string[] {
  return inputFiles(folder).filter(
    (file) => /\.ya?ml$/i.test(file) && !/[\\/]observed[\\/]/.test(file.slice(folder.length)),
  )
}
