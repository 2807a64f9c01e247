// Puts the dictionary together: the product's entries, then those of plugins, then the user's own.
import { dirname, join, resolve } from 'node:path'
import { indexSource, openIndex, serializeIndex } from '@cmddict/compiler/index-file'
import { inputFiles } from '@cmddict/compiler/entry-files'
import { causeOf, createDictionary, isFailure, verbatim, type Dictionary, type Source, type Text } from '@cmddict/core'
import type { Configuration } from '@cmddict/sdk'
import { cacheName, readCache, stampOf, writeCache } from '@cmddict/sdk/cache'
import { PRODUCT_INDEX, userFolder } from './folders.ts'
import { INDEX_FILE, openStored, storedNames, type FoundPlugin } from './plugins/store.ts'

/** Entries that can change at any time are compiled when they do. `basis` stands for all that they can refer to. */
async function cachedSource(
  folder: string,
  base: readonly Source[],
  basis: string,
  env: NodeJS.ProcessEnv,
): Promise<[Source, string]> {
  const cache = join(userFolder('cache', env), 'entries', cacheName(folder))
  const key = [basis, ...inputFiles(folder).map((file) => `${file.slice(folder.length)} ${stampOf(file)}`)].join(' ')
  let bytes = readCache(cache, key)
  if (bytes === undefined) {
    const { compileOrFail } = await import('@cmddict/compiler/compile')
    bytes = Buffer.from(serializeIndex(compileOrFail(folder, base)))
    writeCache(cache, key, bytes)
  }
  return [indexSource((start, end) => bytes.toString('utf8', start, end)), key]
}

export function skipped(name: string, error: unknown): Text {
  const { en, zh } = isFailure(error) ? error.text : verbatim(causeOf(error).split('\n', 1)[0] ?? '')
  return {
    en: `The plugin ${name} is skipped. ${en}\nMend it, or run: cmddict plugins uninstall ${name}`,
    zh: `已跳过插件 ${name}。${zh}\n请修复它，或运行：cmddict plugins uninstall ${name}`,
  }
}

export interface Loaded {
  dictionary: Dictionary
  /** The plugins that the user added, and that are in order. */
  plugins: FoundPlugin[]
}

export async function loadDictionary(
  configuration: Configuration,
  env: NodeJS.ProcessEnv,
  warn: (text: Text) => void,
): Promise<Loaded> {
  const product = openIndex(PRODUCT_INDEX)
  const productStamp = stampOf(PRODUCT_INDEX)
  const sources = [product]
  const stamps = [productStamp]
  const add = ([source, stamp]: [Source, string]): void => {
    sources.push(source)
    stamps.push(stamp)
  }

  const plugins: FoundPlugin[] = []
  for (const name of storedNames(env)) {
    try {
      const plugin = openStored(name, env)
      const { entries } = plugin.manifest.cmddictPlugin
      const index = join(plugin.home ?? '', INDEX_FILE)
      if (entries !== undefined && plugin.compiledBy === productStamp) add([openIndex(index), stampOf(index)])
      else if (entries !== undefined) add(await cachedSource(join(plugin.root, entries), [product], productStamp, env))
      plugins.push(plugin)
    } catch (error) {
      warn(skipped(name, error))
    }
  }
  for (const folder of configuration.entries ?? []) {
    add(await cachedSource(resolve(dirname(configuration.file ?? ''), folder), [...sources], stamps.join(' '), env))
  }
  return { dictionary: createDictionary(sources), plugins }
}
