// The Claude Code plugins that a session would load.
import { basename, join, resolve } from 'node:path'
import { isRecord } from '@cmddict/core/shape'
import { type Env, projectFolders, readObject, userFolder } from './folders.ts'
import type { SettingsFile } from './settings.ts'

export interface Plugin {
  name: string
  /** The files and folders that hold its agents. */
  agents: string[]
}

export function pluginAt(folder: string, fallbackName = basename(folder)): Plugin {
  const { name, agents = 'agents' } = readObject(join(folder, '.claude-plugin', 'plugin.json')) ?? {}
  const paths = [agents].flat().filter((path) => typeof path === 'string')
  return { name: typeof name === 'string' ? name : fallbackName, agents: paths.map((path) => resolve(folder, path)) }
}

/** The installed plugins that the strongest settings file to mention them turns on. */
export function enabledPlugins(cwd: string, env: Env, files: readonly SettingsFile[]): Plugin[] {
  const store = env.CLAUDE_CODE_PLUGIN_CACHE_DIR || join(userFolder(cwd, env), 'plugins')
  const installed = readObject(join(store, 'installed_plugins.json'))?.plugins
  const choices = files.map(({ data }) => data.enabledPlugins).filter(isRecord)
  const projects: unknown[] = projectFolders(cwd, env)
  return Object.entries(isRecord(installed) ? installed : {}).flatMap(([id, recorded]) => {
    if (!choices.find((choice) => Object.hasOwn(choice, id))?.[id]) return []
    const copies = [recorded].flat().filter(isRecord)
    const { installPath } =
      copies.find(({ projectPath }) => projects.includes(projectPath)) ??
      copies.find(({ projectPath }) => !projectPath) ??
      {}
    return typeof installPath === 'string' ? [pluginAt(installPath, id.split('@')[0])] : []
  })
}
