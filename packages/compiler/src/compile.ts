import { dirname, resolve } from 'node:path'
import {
  createDictionary,
  Failure,
  isFailure,
  isRecord,
  joinTexts,
  sourceOf,
  type Entry,
  type Source,
  type Text,
} from '@cmddict/core'
import { MEGABYTE, readText } from '@cmddict/sdk/text-file'
import { parseYaml, type DataPath } from '@cmddict/sdk/yaml-data'
import { crossCheck } from './cross-check.ts'
import { entryFiles } from './entry-files.ts'
import { expand } from './expand.ts'
import { completeProgram, link } from './link.ts'
import { validate, type Problem } from './validate.ts'

/** An entry, and where it is written. */
export interface Located {
  entry: Entry
  file: string
  path: DataPath
  lineOf: (path: DataPath) => number
}

export interface Compiled {
  entries: Entry[]
  located: Located[]
  /** Each starts with a file and a line. The entries are fit for use only if there is none. */
  faults: Text[]
}

function place({ file, lineOf, path: base }: Omit<Located, 'entry'>, { path, cause }: Problem): Text {
  const whole = [...base, ...path]
  const where = `${file}:${lineOf(whole)}: ${whole.length > 0 ? `${whole.join('.')}: ` : ''}`
  return { en: where + cause.en, zh: where + cause.zh }
}

function readDates(file: string, releases: unknown): Record<string, unknown> | undefined {
  if (typeof releases !== 'string') return isRecord(releases) && Object.keys(releases).length > 0 ? releases : undefined
  const path = resolve(dirname(file), releases)
  const { data } = parseYaml(readText(path, MEGABYTE), path)
  const versions = isRecord(data) ? Object.keys(data) : []
  if (versions.length > 0 && versions.every((version) => /^v?\d+\.\d+\.\d+$/i.test(version)))
    return data as Record<string, unknown>
  throw new Failure({ en: `${path} must map each version to its date.`, zh: `${path} 应为版本号到日期的映射。` })
}

function compileFile(file: string, faults: Text[]): Located[] {
  const { data, lineOf } = parseYaml(readText(file, MEGABYTE), file)
  const problems = validate(data)
  const expanded = problems.length === 0 ? expand(data, problems) : []
  faults.push(...problems.map((problem) => place({ file, lineOf, path: [] }, problem)))
  return expanded.map((one) => ({ ...one, file, lineOf }))
}

function duplicates(located: readonly Located[]): Text[] {
  const first = new Map<string, Located>()
  return located.flatMap((one) => {
    const { id } = one.entry
    const earlier = first.get(id)
    if (!earlier) first.set(id, one)
    const cause = {
      en: `\`${id}\` is already defined in ${earlier?.file}.`,
      zh: `\`${id}\` 已在 ${earlier?.file} 中定义。`,
    }
    return earlier ? [place(one, { path: ['names'], cause })] : []
  })
}

/** Compiles the entries under a folder. They may refer to those in `base`. */
export function compile(folder: string, base: readonly Source[] = []): Compiled {
  const faults: Text[] = []
  const collecting = <T>(work: () => T): T | undefined => {
    try {
      return work()
    } catch (error) {
      if (!isFailure(error)) throw error
      return void faults.push(error.text)
    }
  }
  const located = entryFiles(folder).flatMap((file) => collecting(() => compileFile(file, faults)) ?? [])
  const entries = located.map(({ entry }) => entry)
  for (const { entry, file } of located.filter((one) => one.entry.kind === 'program')) {
    completeProgram(
      entry,
      collecting(() => readDates(file, (entry as { releases?: unknown }).releases)),
      entries,
    )
  }
  const dictionary = createDictionary([...base, sourceOf(entries)])
  faults.push(
    ...duplicates(located),
    ...located.flatMap((one) => crossCheck(one.entry, dictionary).map((problem) => place(one, problem))),
  )
  link(entries, dictionary)
  return { entries, located, faults }
}

/** The entries under a folder, or a Failure that lists every fault. */
export function compileOrFail(folder: string, base: readonly Source[] = []): Entry[] {
  const { entries, faults } = compile(folder, base)
  if (faults.length > 0) throw new Failure(joinTexts(faults, '\n', '\n'))
  return entries
}
