import { join } from 'node:path'

/** Where the built product is: the index, the built-in plugins and the site's assets. */
export const PRODUCT_FOLDER = import.meta.dirname
export const PRODUCT_INDEX = join(PRODUCT_FOLDER, 'dictionary.index')

/** cmddict's cache and data folders, which are where oclif puts them. Loading oclif to ask would take too long. */
export function userFolder(kind: 'cache' | 'data', env: NodeJS.ProcessEnv): string {
  const stated = env[`CMDDICT_${kind.toUpperCase()}_DIR`]
  if (stated) return stated
  const home = env['HOME'] || process.getBuiltinModule('node:os').homedir()
  if (kind === 'cache' && process.platform === 'darwin') return join(home, 'Library', 'Caches', 'cmddict')
  const base = env[`XDG_${kind.toUpperCase()}_HOME`] || (process.platform === 'win32' && env['LOCALAPPDATA'])
  return join(base || join(home, kind === 'data' ? '.local/share' : '.cache'), 'cmddict')
}
