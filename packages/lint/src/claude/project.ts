// What a repository's own `.claude` folders add to the context of its calls. Nothing of the user's or the machine's
// counts, so that the result is the same everywhere.
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { homeFolder, readObject } from '@cmddict/claude/folders'
import { folderDefinesSlash } from '@cmddict/claude/settings'
import type { Surroundings } from '../judge.ts'

const NONE: Surroundings = { key: '', setting: () => false, definesSlash: () => false }

function within(own: string, outer: Surroundings): Surroundings {
  const files = ['settings.local.json', 'settings.json'].map((name) => readObject(join(own, name)) ?? {})
  return {
    key: own,
    // A script may be started from any folder above it, so a setting counts if any of them turns it on.
    setting: (name) => files.find((data) => Object.hasOwn(data, name))?.[name] === true || outer.setting?.(name),
    definesSlash: (name) => folderDefinesSlash(own, name) || (outer.definesSlash?.(name) ?? false),
  }
}

/** Gives the surroundings of the calls in a file. */
export function createSurroundings(): (file: string) => Surroundings {
  const known = new Map<string, Surroundings>()
  const ofFolder = (folder: string): Surroundings => {
    let found = known.get(folder)
    if (found) return found
    const isRoot = existsSync(join(folder, '.git'))
    const isHome = !isRoot && folder === homeFolder(process.env)
    found = isRoot || isHome || dirname(folder) === folder ? NONE : ofFolder(dirname(folder))
    if (!isHome && existsSync(join(folder, '.claude'))) found = within(join(folder, '.claude'), found)
    known.set(folder, found)
    return found
  }
  return (file) => ofFolder(dirname(file))
}
