// Follows a command through its wrappers to the program that it runs.
import type { Program } from '@cmddict/core'
import type { Call, Harvest, Place } from './harvest.ts'
import { HOLE, SPREAD, standIn, UNKNOWN, type Traced } from './traced.ts'
import { WRAPPERS } from './wrappers.ts'

/** How to read the shell scripts that a command holds, and the text that it gets as its input. */
export interface Nested {
  read: (script: Traced, place: Place, parameters?: Traced[]) => void
  input?: Traced | undefined
}

const MOST_WRAPPERS = 12

/** A file of the same name anywhere else is more likely a script of the repository's own. */
const INSTALL_FOLDER = /^(?:[/~]|[a-z]:\/)|(?:^|\/)(?:\.bin|\.local\/bin|\.[\w-]+\/(?:local|bin))\/$/i

/** Words that stand for something else in a document: `SESSION_ID`, `your-key`. */
const PLACEHOLDER = /^(?:[A-Z][A-Z_-]+\d?|(?:your|some)[-_].*|.*xxx.*)$/

function splitPath(text: string): { folder: string; name: string } {
  const path = text.replaceAll('\\', '/')
  const cut = path.lastIndexOf('/') + 1
  return { folder: path.slice(0, cut), name: path.slice(cut).replace(/\.(?:exe|cmd)$/, '') }
}

export function programNamed({ programs }: Harvest, text: string): Program | undefined {
  const { folder, name } = splitPath(text)
  const program = programs.find(({ names }) => names.some((one) => one.name === name))
  return program && (folder === '' || (INSTALL_FOLDER.test(folder) && !/\s-/.test(folder))) ? program : undefined
}

/** Whether a command of this name is worth a closer look. */
export function mayLaunch(harvest: Harvest, text: string): boolean {
  return WRAPPERS.has(splitPath(text).name) || programNamed(harvest, text) !== undefined
}

/** Reads `PACKAGE` or `PACKAGE@RELEASE`. */
function packageNamed({ programs }: Harvest, text: string): { program: Program; release?: string } | undefined {
  const [, name, release] = /^(?:npm:)?(@?[^@]+)(?:@(.+))?$/.exec(text) ?? []
  const program = name === undefined ? undefined : programs.find((one) => one.package === name)
  return program && { program, release }
}

function notePins(harvest: Harvest, [name, ...args]: Traced[]): void {
  if (!/^(?:p?npm|yarn|bun)$/.test(name?.text ?? '') || !args.some(({ text }) => /^(?:i|install|add)$/.test(text)))
    return
  for (const { text, at } of args) {
    const { program, release = 'latest' } = packageNamed(harvest, text) ?? {}
    if (program && !UNKNOWN.test(release)) harvest.pins.push({ program, release, offset: at(0) })
  }
}

/** In a document, words may be placeholders. In a block of prose, a line may be a sentence or just name a command. */
function asShown([name, ...args]: [Traced, ...Traced[]], { shown }: Place): Traced[] {
  if (!shown) return [name, ...args]
  const words = args.map((word) => (PLACEHOLDER.test(word.text) ? standIn(HOLE, word) : word))
  const [first = '', last = ''] = [args[0]?.text, args.at(-1)?.text]
  const isWhole = /\s/.test(last) || (first.startsWith('-') && args.length > 2 && !last.startsWith('-'))
  return shown === 'prose' && !isWhole ? [name, ...words, standIn(SPREAD, name)] : [name, ...words]
}

function follow(line: Traced[], outer: Place, call: Call, nested: Nested): void {
  const { harvest } = outer
  let [words, place] = [line, outer]
  let packages: Traced[] | undefined
  for (let step = 0; step < MOST_WRAPPERS; step += 1) {
    const [name, ...args] = words
    if (!name) return
    const fetched = packages && [name, ...packages].map(({ text }) => packageNamed(harvest, text)).find(Boolean)
    // A package runner takes a bare name for a package's, unless the program is installed in the project.
    const program = programNamed(harvest, name.text) ?? (packages && packageNamed(harvest, name.text)?.program)
    if (program) {
      const release = fetched?.program === program ? fetched.release : undefined
      call.readings.push({ program, words: asShown([name, ...args], place), streams: place.streams, release })
      return
    }
    notePins(harvest, words)
    const inner = WRAPPERS.get(splitPath(name.text).name)?.(args, place.streams)
    if (!inner && !UNKNOWN.test(name.text)) call.foreign.push(words)
    if (!inner) return
    place = { ...place, streams: { ...place.streams, ...inner.streams } }
    if (inner.script) return nested.read(inner.script, place, inner.parameters)
    if (!inner.words) {
      const streams = { ...place.streams, stdin: undefined }
      return nested.input && nested.read(nested.input, { ...place, streams }, inner.parameters)
    }
    words = inner.words
    packages = inner.packages
  }
}

/** Gathers whatever `read` finds in each of several versions of one text as the readings of a single call. */
export function asOneCall<T>(
  versions: readonly T[],
  place: Place,
  read: (version: T, place: Place, call: Call) => void,
): void {
  const call = place.call ?? { readings: [], foreign: [], guarded: place.guarded ?? false }
  for (const version of versions) read(version, versions.length > 1 ? { ...place, call } : place, call)
  if (!place.call && call.readings.length > 0) place.harvest.calls.push(call)
}

/** Records the calls of a command, given its words on each path that leads to it. */
export function launch(lines: readonly Traced[][], place: Place, nested: Nested): void {
  asOneCall(lines, place, (line, inner, call) => follow(line, inner, call, nested))
}

/** The words of each call from an index on that asks for a version or for help. */
export function probesSince({ calls }: Harvest, index: number): Traced[][] {
  const lines = calls.slice(index).flatMap(({ readings }) => readings.map(({ words }) => words))
  return lines.filter((words) => words.some(({ text }) => /^(?:--version|--help|-[vVh])$/.test(text)))
}
