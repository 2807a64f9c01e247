// Finds the configuration file. It is data only: nothing in a repository is ever run.
import { basename } from 'node:path'
import { isRecord, type Text } from '@cmddict/core'
import { errorCode, MEGABYTE, readText, type Configuration } from '@cmddict/sdk'
import type { CosmiconfigResult } from 'cosmiconfig'
// cosmiconfig's own entry point first runs any `.config/config.js` in the current folder, to configure itself.
import { ExplorerSync } from 'cosmiconfig/dist/ExplorerSync.js'

// The package ships this class without its declaration, which is why its version is pinned.
declare module 'cosmiconfig/dist/ExplorerSync.js' {
  export class ExplorerSync {
    constructor(options: object)
    search(from: string): CosmiconfigResult
  }
}

const NAME = 'cmddict'
const DATA_ENDINGS = ['.json', '.yaml', '.yml']
const CODE_ENDINGS = ['.js', '.cjs', '.mjs', '.ts']

const SEARCH_PLACES = [
  'package.json',
  ...['', ...DATA_ENDINGS].flatMap((ending) => [`.${NAME}rc${ending}`, `.config/${NAME}rc${ending}`]),
  ...DATA_ENDINGS.map((ending) => `${NAME}.config${ending}`),
  `.${NAME}rc.js`,
  ...CODE_ENDINGS.map((ending) => `${NAME}.config${ending}`),
]

function hasSection(manifest: string): boolean {
  try {
    const data: unknown = manifest.includes(`"${NAME}"`) && JSON.parse(manifest.trim())
    return isRecord(data) && NAME in data
  } catch {
    // Broken as it is, it may hold the configuration, and reading it as such will name the fault.
    return new RegExp(`"${NAME}"\\s*:\\s*\\{`).test(manifest)
  }
}

/** The nearest configuration at or above `cwd`, or else the user's. */
export async function loadConfiguration(cwd: string, warn: (text: Text) => void): Promise<Configuration> {
  // The loaders only say whether a file counts. Parsing waits until there is one, because the parser is slow to load.
  const data = (file: string, text: string): object =>
    basename(file) !== 'package.json' || hasSection(text) ? { [NAME]: true } : {}
  const code = (file: string): null => {
    warn({
      en: `${file} is ignored: configuration is YAML or JSON, never code.`,
      zh: `已忽略 ${file}：配置只能是 YAML 或 JSON，不能是代码。`,
    })
    return null
  }
  const explorer = new ExplorerSync({
    moduleName: NAME,
    searchPlaces: SEARCH_PLACES,
    searchStrategy: 'global',
    loaders: Object.fromEntries([
      ...['noExt', ...DATA_ENDINGS].map((key) => [key, data]),
      ...CODE_ENDINGS.map((key) => [key, code]),
    ]),
    ignoreEmptySearchPlaces: true,
    cache: false,
    transform: (result: CosmiconfigResult) => result,
    metaConfigFilePath: null,
    mergeImportArrays: false,
    mergeSearchPlaces: false,
  })
  let file: string | undefined
  try {
    file = explorer.search(cwd)?.filepath
  } catch (error) {
    // The user's own folder comes last, and a home that is closed to this process holds no configuration for it.
    if (!['ENOTDIR', 'EACCES'].includes(errorCode(error) ?? '')) throw error
  }
  if (file === undefined) return {}
  const { parseConfiguration } = await import('./configuration-format.ts')
  return parseConfiguration(readText(file, MEGABYTE), file, basename(file) === 'package.json' ? [NAME] : [])
}
