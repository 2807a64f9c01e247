// Finds the installed release of a program, without running it where that is safe.
import { readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { findVersion, type Program } from '@cmddict/core'
import { cacheName, readCache, stampOf, writeCache } from './cache.ts'
import { candidates, starterOf, type Starter } from './executable.ts'
import { MEGABYTE } from './text-file.ts'

/** Set while a program is asked for its version. A cmddict that finds it set has been called in the program's place. */
export const ASKING_VARIABLE = 'CMDDICT_ASKING_VERSION'
export const EXIT_IS_CMDDICT = 86

const PATIENCE_MS = 5000

export interface Installed {
  path: string
  starter: Starter
  /** Undefined if it gave none. */
  version: string | undefined
}

export interface Search {
  found?: Installed
  /** A file of the program's name that turned out to be cmddict. */
  impostor?: string
}

function packageVersion(file: string, name: string | undefined): string | undefined {
  if (name === undefined) return undefined
  const folder = dirname(file)
  for (const root of [folder, dirname(folder)].filter((one) =>
    one.replaceAll('\\', '/').includes(`node_modules/${name}`),
  )) {
    try {
      const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as {
        name?: string
        version?: string
      }
      if (manifest.name?.startsWith(name)) return findVersion(manifest.version ?? '')
    } catch {
      // Then the program is asked.
    }
  }
  return undefined
}

/** A script or a version manager's shim can stand for another release tomorrow without itself changing. */
function isWholeProgram(file: string, { id }: Program): boolean {
  const name = basename(file)
  return (name.startsWith(id) || findVersion(name) !== undefined) && statSync(file).size > 20 * MEGABYTE
}

export async function findInstalled(program: Program, env: NodeJS.ProcessEnv, cacheDir: string): Promise<Search> {
  let impostor: string | undefined
  for (const path of candidates(program, env)) {
    const starter = starterOf(path)
    const file = realpathSync(starter.at(-1) ?? path)
    const cache = isWholeProgram(file, program) ? join(cacheDir, 'versions', cacheName(file)) : undefined
    const stamp = stampOf(file)
    const known = packageVersion(file, program.package) ?? (cache && readCache(cache, stamp)?.toString())
    if (known) return { found: { path, starter, version: known } }

    const { capture } = await import('./capture.ts')
    const options = { env: { ...env, [ASKING_VARIABLE]: '1' }, timeoutMs: PATIENCE_MS, limit: MEGABYTE }
    const answer = await capture(starter, program.versionArgs, options).catch(() => undefined)
    if (answer?.exit === EXIT_IS_CMDDICT) {
      impostor = path
      continue
    }
    const version =
      answer?.exit === 0 ? findVersion(`${answer.stdout.toString()}\n${answer.stderr.toString()}`) : undefined
    if (cache && version) writeCache(cache, stamp, Buffer.from(version))
    return { found: { path, starter, version } }
  }
  return { impostor }
}
