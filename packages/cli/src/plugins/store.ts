// Where plugins are kept. Each has a folder to itself, so that one can be added, removed or broken without the others.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { Failure } from '@cmddict/core'
import { PRODUCT_FOLDER, userFolder } from '../folders.ts'
import { readManifest, type Manifest } from './manifest.ts'

export const PACKAGE_PREFIX = 'cmddict-plugin-'
export const RECORD_FILE = 'plugin.json'
export const RECORD_FORMAT = 1
export const INDEX_FILE = 'entries.index'

/** What is stored about a plugin that the user added. */
export interface PluginRecord {
  format: number
  type: 'installed' | 'linked'
  /** The package's folder: relative to the record if installed, absolute if linked. */
  root: string
  /** The stamp of the product that compiled the index beside this record. */
  compiledBy?: string
}

export interface FoundPlugin {
  type: PluginRecord['type'] | 'built-in'
  root: string
  manifest: Manifest
  /** Its folder in the store. */
  home?: string
  compiledBy?: string
}

export function storeFolder(env: NodeJS.ProcessEnv): string {
  return join(userFolder('data', env), 'plugins')
}

export function homeOf(name: string, env: NodeJS.ProcessEnv): string {
  return join(storeFolder(env), name.replace('/', '+'))
}

/** Half-made folders start with a dot. */
function foldersIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : []
  return names.filter((name) => !name.startsWith('.')).toSorted()
}

export function storedNames(env: NodeJS.ProcessEnv): string[] {
  return foldersIn(storeFolder(env)).map((name) => name.replace('+', '/'))
}

export function openStored(name: string, env: NodeJS.ProcessEnv): FoundPlugin {
  const home = homeOf(name, env)
  const {
    format,
    type,
    root: path,
    compiledBy,
  } = JSON.parse(readFileSync(join(home, RECORD_FILE), 'utf8')) as PluginRecord
  if (format > RECORD_FORMAT)
    throw new Failure({ en: 'A newer cmddict installed it.', zh: '它是由更新版本的 cmddict 安装的。' })
  const root = resolve(home, path)
  return { type, root, home, compiledBy, manifest: readManifest(root) }
}

const BUILT_IN_FOLDER = join(PRODUCT_FOLDER, 'plugins')

export function builtInNames(): string[] {
  return foldersIn(BUILT_IN_FOLDER)
}

export function openBuiltIn(name: string): FoundPlugin | undefined {
  const root = join(BUILT_IN_FOLDER, name)
  return builtInNames().includes(name) ? { type: 'built-in', root, manifest: readManifest(root) } : undefined
}
