// The settings and slash commands that a session in a folder would load. Policies that come from MDM or from the
// claude.ai console are not files, and are not seen here.
import { existsSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { isRecord, type Scene } from '@cmddict/core'
import { flagValue } from '@cmddict/sdk/rewrite'
import {
  type Env,
  homeFolder,
  managedFolder,
  markdownUnder,
  namesIn,
  parseObject,
  projectFolders,
  readObject,
  textIfReadable,
  userFolder,
} from './folders.ts'

export type Scope = 'managed' | 'flag' | 'local' | 'project' | 'user'

export interface SettingsFile {
  /** For inline JSON, the name of the flag. */
  path: string
  scope: Scope
  data: Record<string, unknown>
}

/** What a command line changes: the values of `--settings` and of `--setting-sources`. */
export interface SettingsFlags {
  settings?: string
  sources?: string
}

export function loadsScope(scope: Scope, { sources }: SettingsFlags): boolean {
  if (scope === 'managed' || scope === 'flag' || sources === undefined) return true
  return sources.split(',').some((source) => source.trim() === scope)
}

function fileAt(path: string, scope: Scope): SettingsFile[] {
  const data = readObject(path)
  return data ? [{ path, scope, data }] : []
}

/** The value of `--settings`, which is JSON if it looks so and otherwise a path. */
export function flagSettings(value: string, cwd: string): SettingsFile[] {
  const data = parseObject(value.trim())
  return data ? [{ path: '--settings', scope: 'flag', data }] : fileAt(resolve(cwd, value), 'flag')
}

/** The settings in force, strongest first. A file that is missing or broken is left out. */
export function settingsFiles(cwd: string, env: Env, flags: SettingsFlags = {}): SettingsFile[] {
  const dropIns = join(managedFolder(), 'managed-settings.d')
  const managed = namesIn(dropIns)
    .filter((name) => name.endsWith('.json') && !name.startsWith('.'))
    .map((name) => join(dropIns, name))
  const root = projectFolders(cwd, env).findLast((folder) => existsSync(join(folder, '.git')))
  const local = new Set([process.platform === 'win32' ? cwd : (root ?? cwd), cwd])
  const project = join(cwd, '.claude', 'settings.json')
  const user = join(userFolder(cwd, env), 'settings.json')
  return [
    ...[...managed.toReversed(), join(managedFolder(), 'managed-settings.json')].flatMap((path) =>
      fileAt(path, 'managed'),
    ),
    ...(flags.settings === undefined ? [] : flagSettings(flags.settings, cwd)),
    ...[...local].flatMap((folder) => fileAt(join(folder, '.claude', 'settings.local.json'), 'local')),
    ...(project === user ? [] : fileAt(project, 'project')),
    ...fileAt(user, 'user'),
  ].filter(({ scope }) => loadsScope(scope, flags))
}

/** Whether the strongest file that has a setting turns it on. */
export function settingIsOn(name: string, cwd: string, env: Env, flags: SettingsFlags = {}): boolean {
  const file = settingsFiles(cwd, env, flags).find(({ data }) => Object.hasOwn(data, name))
  if (file || name !== 'verbose') return file?.data[name] === true
  // This one used to live in the global state file, and releases still honour it there.
  return readObject(resolve(cwd, env.CLAUDE_CONFIG_DIR || homeFolder(env), '.claude.json'))?.[name] === true
}

function skillIsCalled(skill: string, name: string): boolean {
  const head = textIfReadable(join(skill, 'SKILL.md'))?.split(/^---\s*$/m, 2)[1] ?? ''
  return /^name:[ \t]*["']?([^\s"']+)/m.exec(head)?.[1] === name
}

/** Whether a `.claude` folder has a command or skill of a name, given with its slash. */
export function folderDefinesSlash(folder: string, slash: string): boolean {
  const name = slash.replace(/^\//, '')
  // Releases differ on whether a subfolder is part of a command's name.
  const isCommand = (parts: string[]): boolean => [parts.join(':'), parts.at(-1)].includes(`${name}.md`)
  const isSkill = (skill: string): boolean =>
    (basename(skill) === name && existsSync(join(skill, 'SKILL.md'))) || skillIsCalled(skill, name)
  const skills = namesIn(join(folder, 'skills')).map((skill) => join(folder, 'skills', skill))
  return markdownUnder(join(folder, 'commands')).some(isCommand) || skills.some(isSkill)
}

/** Whether a command or skill of the project, the user or the organization has a name, given with its slash. */
export function definesSlash(slash: string, cwd: string, env: Env): boolean {
  const folders = [...projectFolders(cwd, env), managedFolder()].map((folder) => join(folder, '.claude'))
  return [...folders, userFolder(cwd, env)].some((folder) => folderDefinesSlash(folder, slash))
}

export function settingsFlagsOf(scene: Scene): SettingsFlags {
  return { settings: flagValue(scene, '--settings'), sources: flagValue(scene, '--setting-sources') }
}

/** The value of a variable in a session, with the settings file whose `env` overrides the shell's, if one does. */
export function variableIn(
  name: string,
  files: readonly SettingsFile[],
  env: Env,
): { value: string; file?: SettingsFile } | undefined {
  for (const file of files) {
    const value = isRecord(file.data.env) ? file.data.env[name] : undefined
    if (['string', 'number', 'boolean'].includes(typeof value)) return { value: String(value), file }
  }
  const value = env[name]
  return value === undefined ? undefined : { value }
}
