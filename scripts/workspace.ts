import { readFileSync } from 'node:fs'
import { join } from 'node:path'

export const ROOT = join(import.meta.dirname, '..')
export const DIST = join(ROOT, 'dist')
export const PACKS = join(DIST, 'packs')

export interface PackageManifest {
  name: string
  version: string
  oclif?: { plugins?: string[] }
  [key: string]: unknown
}

export function manifestOf(folder: string): PackageManifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as PackageManifest
}

/** The plugins that the root package lists, which are the ones built in. */
export function builtInPlugins(): { name: string; folder: string }[] {
  return (manifestOf(ROOT).oclif?.plugins ?? []).map((name) => ({ name, folder: join(ROOT, 'node_modules', name) }))
}
