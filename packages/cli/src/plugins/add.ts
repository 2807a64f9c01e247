// Adds a plugin to the store and takes it out. A plugin is tried in a hidden folder, which then takes its place by a rename.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { compileOrFail, openIndex, serializeIndex } from '@cmddict/compiler'
import { causeOf, Failure, isFailure } from '@cmddict/core'
import { stampOf } from '@cmddict/sdk/cache'
import { npm } from '@cmddict/sdk/npm'
import { PRODUCT_INDEX } from '../folders.ts'
import { loadCode } from '../oclif.ts'
import { readManifest, type Manifest } from './manifest.ts'
import { homeOf, INDEX_FILE, RECORD_FILE, RECORD_FORMAT, storeFolder, type PluginRecord } from './store.ts'

async function inDraft<T>(env: NodeJS.ProcessEnv, work: (draft: string) => T | Promise<T>): Promise<T> {
  const store = storeFolder(env)
  let draft: string
  try {
    mkdirSync(store, { recursive: true })
    draft = mkdtempSync(join(store, '.draft-'))
  } catch (error) {
    throw new Failure({ en: `Cannot write to ${store}: ${causeOf(error)}`, zh: `无法写入 ${store}：${causeOf(error)}` })
  }
  try {
    return await work(draft)
  } finally {
    rmSync(draft, { recursive: true, force: true })
  }
}

/** Proves that the plugin's entries compile and that its code loads, then puts it in the place of any earlier copy. */
async function admit(
  draft: string,
  record: Pick<PluginRecord, 'type' | 'root'>,
  env: NodeJS.ProcessEnv,
): Promise<Manifest> {
  const home = join(draft, 'new')
  const root = record.type === 'linked' ? record.root : join(home, record.root)
  const manifest = readManifest(root)
  const { name, cmddictPlugin } = manifest
  const entries =
    cmddictPlugin.entries === undefined
      ? []
      : compileOrFail(join(root, cmddictPlugin.entries), [openIndex(PRODUCT_INDEX)])
  await loadCode({ root, manifest }).catch((error: unknown) => {
    const { en = causeOf(error), zh = causeOf(error) } = isFailure(error) ? error.text : {}
    throw new Failure({ en: `${name} does not load: ${en}`, zh: `${name} 无法加载：${zh}` })
  })

  mkdirSync(home, { recursive: true })
  // A linked plugin's entries can change, so they are compiled as they are read.
  const compiledBy = record.type === 'installed' ? stampOf(PRODUCT_INDEX) : undefined
  if (compiledBy) writeFileSync(join(home, INDEX_FILE), serializeIndex(entries))
  writeFileSync(
    join(home, RECORD_FILE),
    `${JSON.stringify({ format: RECORD_FORMAT, ...record, compiledBy } satisfies PluginRecord)}\n`,
  )
  const place = homeOf(name, env)
  if (existsSync(place)) renameSync(place, join(draft, 'old'))
  renameSync(home, place)
  return manifest
}

/** `spec` is anything that npm can install. No install script runs. */
export function install(spec: string, env: NodeJS.ProcessEnv): Promise<Manifest> {
  return inDraft(env, async (draft) => {
    const prefix = join(draft, 'new')
    mkdirSync(prefix)
    writeFileSync(join(prefix, 'package.json'), '{ "private": true }\n')
    const exactly = [
      '--global=false',
      '--save',
      '--omit=dev',
      '--install-links',
      '--ignore-scripts',
      '--prefix',
      prefix,
    ]
    await npm(['install', '--no-audit', '--no-fund', '--loglevel=error', ...exactly, '--', spec], {
      en: `Cannot install ${spec}`,
      zh: `无法安装 ${spec}`,
    })
    const { dependencies = {} } = JSON.parse(readFileSync(join(prefix, 'package.json'), 'utf8')) as {
      dependencies?: object
    }
    return admit(draft, { type: 'installed', root: `node_modules/${Object.keys(dependencies)[0]}` }, env)
  })
}

export function link(root: string, env: NodeJS.ProcessEnv): Promise<Manifest> {
  return inDraft(env, (draft) => admit(draft, { type: 'linked', root }, env))
}

export function remove(name: string, env: NodeJS.ProcessEnv): Promise<void> {
  return inDraft(env, (draft) => renameSync(homeOf(name, env), join(draft, 'old')))
}
