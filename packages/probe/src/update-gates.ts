// Writes what was observed into the entries of a folder.
import { writeFileSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { entryFiles } from '@cmddict/compiler/entry-files'
import { readText } from '@cmddict/sdk/text-file'
import { parseYaml } from '@cmddict/sdk/yaml-data'
import { isLetter, nameOf, parentOf } from './ask.ts'
import { findingsFor, type Subject } from './findings.ts'
import type { Observations } from './observations.ts'
import { namesOf, regate, type WrittenEntry } from './regate.ts'
import { observedIds } from './seen.ts'
import { setKey } from './yaml-edit.ts'

export interface GateUpdate {
  /** The new text of each file whose gates are out of date. */
  changed: Map<string, string>
  /** The ids of what some release has, and no entry describes. */
  missing: string[]
  /** The ids of the flags, commands and hook events that have an entry, and that no release was seen to have. */
  unseen: string[]
}

interface Located extends Subject {
  entry: WrittenEntry
  file: string
  path: (string | number)[]
}

/** Works out the changes, and makes none. */
export function planGates(folder: string, observations: Observations): GateUpdate {
  const texts = new Map(entryFiles(folder).map((file) => [file, readText(file)]))
  const all = [...texts].flatMap(([file, text]) => entriesIn(file, text))
  const described = new Set(all.flatMap(({ parent, names }) => names.map((name) => `${parent} ${name}`)))
  // An alias of a command may once have been a command of its own, whose flags the one entry describes.
  const mainIds = new Map(
    all.flatMap(({ parent, names }) => names.map((name) => [`${parent} ${name}`, `${parent} ${names[0]}`])),
  )
  const isDescribed = (id: string): boolean =>
    described.has(`${mainIds.get(parentOf(id)) ?? parentOf(id)} ${nameOf(id)}`)
  const changed = new Map<string, string>()
  const unseen: string[] = []

  for (const located of all) {
    const { entry, file, path, parent, names } = located
    const findings = findingsFor(observations, located)
    if (!findings.present.includes(true) && !findings.doubtful) unseen.push(`${parent} ${names[0]}`)
    // A letter is no entry's for good, because it can pass from one flag to another.
    const taken = (name: string): boolean => !isLetter(name) && described.has(`${parent} ${name}`)
    const updated = regate(entry, findings, observations.releases, taken)
    for (const name of namesOf(updated)) described.add(`${parent} ${name}`)
    // The round trip drops the keys that are undefined.
    const before: Record<string, unknown> = { ...entry }
    const after: Record<string, unknown> = JSON.parse(JSON.stringify(updated))
    for (const key of Object.keys(updated).filter((name) => !isDeepStrictEqual(before[name], after[name]))) {
      changed.set(file, setKey(changed.get(file) ?? texts.get(file) ?? '', path, key, after[key]))
    }
  }
  return {
    changed,
    unseen,
    missing: observedIds(observations)
      .filter((id) => !isDescribed(id))
      .toSorted(),
  }
}

export function updateGates(folder: string, observations: Observations): GateUpdate {
  const update = planGates(folder, observations)
  for (const [file, text] of update.changed) writeFileSync(file, text)
  return update
}

function entriesIn(file: string, text: string): Located[] {
  const entry = (parseYaml(text, file).data ?? {}) as WrittenEntry
  const { kind, parent, flags = [] } = entry
  const names = namesOf(entry)
  const id = [parent, names[0]].filter(Boolean).join(' ')
  const inline = flags.map((flag, index): Located => {
    return { kind: 'flag', parent: id, names: namesOf(flag), entry: flag, file, path: ['flags', index] }
  })
  return kind && parent ? [{ kind, parent, names, entry, file, path: [] }, ...inline] : inline
}
