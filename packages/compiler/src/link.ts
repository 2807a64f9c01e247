// Works out what an entry takes from other entries: its command's gate, a program's releases, a command's needs.
import {
  compareVersions,
  intersectGates,
  isRecord,
  mainName,
  programIdOf,
  type Dictionary,
  type Entry,
  type Program,
} from '@cmddict/core'

/** Every release that a boundary anywhere inside a value names. */
function namedReleases(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(namedReleases)
  if (!isRecord(value)) return []
  if (!('at' in value && 'evidence' in value)) return Object.values(value).flatMap(namedReleases)
  return [value['after'], value['at']].filter((version) => typeof version === 'string')
}

/** Without `dates`, the releases are those that the gates name. */
export function completeProgram(
  entry: Entry,
  dates: Record<string, unknown> | undefined,
  entries: readonly Entry[],
): void {
  const listed = new Map(
    Object.entries(dates ?? { '0.0.0': null }).map(([version, date]) => [version.replace(/^v/i, ''), date]),
  )
  const gated = dates ? [] : namedReleases(entries.filter((one) => programIdOf(one) === entry.id))
  const releases = [...new Set([...listed.keys(), ...gated])].toSorted(compareVersions).map((version) => {
    const date = listed.get(version)
    return typeof date === 'string' ? { version, date } : { version }
  })
  const { title = entry.id, versionArgs = ['--version'] } = entry as Partial<Program>
  Object.assign(entry, { title, versionArgs, releases })
}

export function link(entries: readonly Entry[], dictionary: Dictionary): void {
  const own = new Set(entries)
  // A command's id is shorter than those below it, so its gate is final before they take it.
  for (const entry of entries.toSorted((one, other) => one.id.length - other.id.length)) {
    const parent = entry.parent === undefined ? undefined : dictionary.get(entry.parent)
    entry.gate = intersectGates(entry.gate, parent?.gate)
    if (entry.kind === 'flag' && entry.mandatory && parent && own.has(parent))
      (parent.mandatoryFlags ??= []).push(mainName(entry))
  }
}
