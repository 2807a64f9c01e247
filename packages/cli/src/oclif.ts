// Loads plugins with oclif. Only those that an entry names are loaded, so twenty installed cost no more than one.
import { join } from 'node:path'
import { Failure } from '@cmddict/core'
import type { Expand, Prepare, Run } from '@cmddict/sdk'
import type { Host } from '@cmddict/sdk/entry-command'
import { Config, ModuleLoader, Plugin, settings, type Interfaces } from '@oclif/core'
import { PRODUCT_FOLDER } from './folders.ts'
import { skipped } from './load-dictionary.ts'
import type { HostSession } from './open-session.ts'
import { openBuiltIn, type FoundPlugin } from './plugins/store.ts'
import { SELF } from './route.ts'

const HELP_BUNDLE = './help.cjs'

async function loadPlugin(root: string, manifest: object, isRoot = false): Promise<Plugin> {
  settings.enableAutoTranspile = false
  const pjson = { oclif: {}, ...manifest } as Interfaces.PJSON
  // As a link, the plugin is taken from this very folder. Its commands are found by loading it, which shows a broken one.
  const plugin = new Plugin({
    root,
    pjson,
    isRoot,
    type: isRoot ? 'core' : 'link',
    ignoreManifest: true,
    errorOnManifestCreate: true,
  })
  await plugin.load()
  return plugin
}

async function loadConfig(host: Host, oclif: object, others: Plugin[]): Promise<Config> {
  const manifest = { name: SELF, version: host.session.version, oclif: { bin: SELF, ...oclif } }
  const root = await loadPlugin(PRODUCT_FOLDER, manifest, true)
  const plugins = new Map([root, ...others].map((plugin) => [plugin.name, plugin]))
  const options = { root: PRODUCT_FOLDER, plugins, host }
  return Config.load(options)
}

export function notInstalled(name: string): Failure {
  const tarball = `${name.replace('@', '').replace('/', '-')}-VERSION.tgz`
  return new Failure({
    en: `This needs the plugin ${name}. Install it from its tarball or folder: cmddict plugins install ./${tarball}`,
    zh: `此功能需要插件 ${name}。请用它的压缩包或目录安装：cmddict plugins install ./${tarball}`,
  })
}

export interface Handlers {
  expand?: Expand
  prepare?: Prepare
  /** The work of its commands, for a plugin that has no oclif commands. */
  run?: Run
}

export interface OpenedPlugin extends Handlers {
  plugin: Plugin
}

async function loadHook<T>(plugin: Plugin, event: keyof Handlers): Promise<T | undefined> {
  const [hook] = plugin.hooks[event] ?? []
  if (!hook) return undefined
  const module = (await ModuleLoader.load(plugin, join(plugin.root, hook.target))) as Record<string, unknown>
  if (typeof module[hook.identifier] === 'function') return module[hook.identifier] as T
  throw new Failure({
    en: `${hook.target} exports no function \`${hook.identifier}\`.`,
    zh: `${hook.target} 没有导出函数 \`${hook.identifier}\`。`,
  })
}

export async function loadCode({ root, manifest }: Pick<FoundPlugin, 'root' | 'manifest'>): Promise<OpenedPlugin> {
  const plugin = await loadPlugin(root, manifest)
  return {
    plugin,
    expand: await loadHook(plugin, 'expand'),
    prepare: await loadHook(plugin, 'prepare'),
    run: await loadHook(plugin, 'run'),
  }
}

const opened = new Map<string, OpenedPlugin | undefined>()

/** An installed copy goes before the built-in one. A broken one is named and passed over. */
export async function openPlugin(session: HostSession, name: string): Promise<OpenedPlugin | undefined> {
  if (opened.has(name)) return opened.get(name)
  opened.set(name, undefined)
  for (const found of [session.plugins.find(({ manifest }) => manifest.name === name), openBuiltIn(name)]) {
    if (!found) continue
    try {
      opened.set(name, await loadCode(found))
      break
    } catch (error) {
      session.notify(skipped(name, error), 'warning')
    }
  }
  return opened.get(name)
}

/** Runs a plugin's oclif command, which calls back to `perform`. An entry that only launches a line needs no command. */
export async function runCommand(
  session: HostSession,
  name: string,
  id: string,
  perform: (work?: Run) => Promise<number>,
  launches: boolean,
): Promise<number> {
  const { plugin, run } = (await openPlugin(session, name)) ?? {}
  if (!plugin) throw notInstalled(name)
  if (plugin.commandIDs.includes(id))
    return (await loadConfig({ session, perform }, {}, [plugin])).runCommand<number>(id, [])
  if (launches) return perform()
  if (run) return perform(run)
  throw new Failure({ en: `The plugin ${name} has no command \`${id}\`.`, zh: `插件 ${name} 没有 \`${id}\` 命令。` })
}

/** `topic` is the words of an entry's id. */
export async function showHelp(session: HostSession, topic: readonly string[]): Promise<number> {
  const oclif = {
    commands: { strategy: 'explicit', target: HELP_BUNDLE, identifier: 'commands' },
    helpClass: { target: HELP_BUNDLE, identifier: 'EntryHelp' },
  }
  const config = await loadConfig({ session, perform: () => Promise.resolve(0) }, oclif, [])
  await config.runCommand('help', ['--', ...topic])
  return 0
}
