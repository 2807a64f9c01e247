// The files that define subagents for a session, in the order of their precedence.
import { basename, join, resolve } from 'node:path'
import { type Env, managedFolder, markdownUnder, projectFolders, userFolder } from './folders.ts'
import { enabledPlugins, type Plugin, pluginAt } from './plugins.ts'
import { loadsScope, settingsFiles, type SettingsFlags } from './settings.ts'

export interface AgentFile {
  path: string
  source: 'managed' | 'project' | 'user' | 'plugin'
  /** What goes before the name of a plugin's agent: the plugin's name and the subfolders. */
  prefix?: string
}

/** What a command line changes about where agents come from. */
export interface AgentFlags extends SettingsFlags {
  addedFolders?: readonly string[]
  pluginFolders?: readonly string[]
  /** Nothing is looked for, so only the plugins that the line names count. */
  bare?: boolean
}

function filesIn(folder: string, source: AgentFile['source']): AgentFile[] {
  return markdownUnder(folder).map((parts) => ({ path: join(folder, ...parts), source }))
}

function pluginFiles({ name, agents }: Plugin): AgentFile[] {
  return agents.flatMap((path) =>
    (path.endsWith('.md') ? [[]] : markdownUnder(path)).map((parts: string[]): AgentFile => {
      return { path: join(path, ...parts), source: 'plugin', prefix: `${[name, ...parts.slice(0, -1)].join(':')}:` }
    }),
  )
}

/** The name of a plugin's agent whose front matter gives none. */
export function nameFromFile({ path }: AgentFile): string {
  return basename(path, '.md')
}

/** Strongest first. The definitions of `--agents` rank after the managed files and before all others. */
export function agentFiles(cwd: string, env: Env, flags: AgentFlags = {}): AgentFile[] {
  const named = (flags.pluginFolders ?? []).map((folder) => pluginAt(resolve(cwd, folder)))
  if (flags.bare) return named.flatMap(pluginFiles)
  const agentsOf = (folder: string): string => resolve(cwd, folder, '.claude', 'agents')
  const user = join(userFolder(cwd, env), 'agents')
  const projects = new Set([...projectFolders(cwd, env), ...(flags.addedFolders ?? [])].map(agentsOf))
  projects.delete(user)
  // A plugin that the line names takes the place of an installed one.
  const installed = enabledPlugins(cwd, env, settingsFiles(cwd, env, flags)).filter(
    ({ name }) => !named.some((plugin) => plugin.name === name),
  )
  return [
    ...filesIn(agentsOf(managedFolder()), 'managed'),
    ...(loadsScope('project', flags) ? [...projects].flatMap((folder) => filesIn(folder, 'project')) : []),
    ...(loadsScope('user', flags) ? filesIn(user, 'user') : []),
    ...[...named, ...installed].flatMap(pluginFiles),
  ]
}
