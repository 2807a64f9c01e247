// What a repository's own `.claude` folders add to the context of its calls. Nothing of the user's or the machine's
// counts, so that the result is the same everywhere.
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { homeFolder, parseObject, readObject } from '@cmddict/claude/folders'
import { folderDefinesSlash } from '@cmddict/claude/settings'
import type { Surroundings } from '../judge.ts'

interface Project {
  key: string
  isOn: (setting: string) => boolean
  definesSlash: (name: string) => boolean
}

const NONE: Project = { key: '', isOn: () => false, definesSlash: () => false }

/** A line may bring settings of its own. Those in a file are not known, since lint opens no file that a line names. */
function surroundingsOf({ isOn, ...rest }: Project): Surroundings {
  const setting: Surroundings['setting'] = (name, valueOf) => {
    const given = valueOf('--settings') ?? '{}'
    const own = typeof given === 'string' ? parseObject(given) : undefined
    if (own && Object.hasOwn(own, name)) return own[name] === true
    return isOn(name) || (own ? false : undefined)
  }
  return { ...rest, setting }
}

function within(own: string, outer: Project): Project {
  const files = ['settings.local.json', 'settings.json'].map((name) => readObject(join(own, name)) ?? {})
  return {
    key: own,
    // A script may be started from any folder above it, so a setting counts if any of them turns it on.
    isOn: (name) => files.find((data) => Object.hasOwn(data, name))?.[name] === true || outer.isOn(name),
    definesSlash: (name) => folderDefinesSlash(own, name) || outer.definesSlash(name),
  }
}

/** Gives the surroundings of the calls in a file. */
export function createSurroundings(): (file: string) => Surroundings {
  const known = new Map<string, Project>()
  const ofFolder = (folder: string): Project => {
    let found = known.get(folder)
    if (found) return found
    const isRoot = existsSync(join(folder, '.git'))
    const isHome = !isRoot && folder === homeFolder(process.env)
    found = isRoot || isHome || dirname(folder) === folder ? NONE : ofFolder(dirname(folder))
    if (!isHome && existsSync(join(folder, '.claude'))) found = within(join(folder, '.claude'), found)
    known.set(folder, found)
    return found
  }
  return (file) => surroundingsOf(ofFolder(dirname(file)))
}
