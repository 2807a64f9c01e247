// Where Claude Code looks for configuration. Its files are optional, so one that cannot be read counts as absent.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { isRecord } from '@cmddict/core/shape'
import { jsonIn } from '@cmddict/sdk/data-file'
import { MEGABYTE } from '@cmddict/sdk/text-file'

const FILE_LIMIT = 64 * MEGABYTE

export type Env = NodeJS.ProcessEnv

export function homeFolder(env: Env): string {
  return (process.platform === 'win32' ? env.USERPROFILE : env.HOME) || homedir()
}

/** The user's own `.claude` folder. */
export function userFolder(cwd: string, env: Env): string {
  return resolve(cwd, env.CLAUDE_CONFIG_DIR || join(homeFolder(env), '.claude'))
}

export function managedFolder(): string {
  if (process.platform === 'win32') return 'C:\\Program Files\\ClaudeCode'
  return process.platform === 'darwin' ? '/Library/Application Support/ClaudeCode' : '/etc/claude-code'
}

/** A folder and those above it, nearest first, as far as the root of its repository. The home is not a project. */
export function projectFolders(cwd: string, env: Env): string[] {
  if (cwd === resolve(homeFolder(env))) return []
  const last = existsSync(join(cwd, '.git')) || dirname(cwd) === cwd
  return last ? [cwd] : [cwd, ...projectFolders(dirname(cwd), env)]
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).toSorted()
  } catch {
    return []
  }
}

/** The Markdown files under a folder, as the parts of their paths. Links are followed, and each folder is read once. */
export function markdownUnder(folder: string, seen = new Set<string>()): string[][] {
  return namesIn(folder).flatMap((name) => {
    const path = join(folder, name)
    const stats = existsSync(path) ? statSync(path, { bigint: true }) : undefined
    if (stats?.isFile()) return name.endsWith('.md') ? [[name]] : []
    const identity = `${stats?.dev} ${stats?.ino}`
    if (!stats?.isDirectory() || seen.has(identity)) return []
    return markdownUnder(path, seen.add(identity)).map((parts) => [name, ...parts])
  })
}

/** Decodes as Claude Code does, which loads a file even if some of its bytes are not UTF-8. */
export function textIfReadable(path: string, limit = FILE_LIMIT): string | undefined {
  try {
    const stats = statSync(path)
    // A pipe or a device under the name of a settings file would never end.
    return stats.isFile() && stats.size <= limit ? new TextDecoder().decode(readFileSync(path)) : undefined
  } catch {
    return undefined
  }
}

export function parseObject(text: string | undefined): Record<string, unknown> | undefined {
  const data = jsonIn(text ?? '')
  return isRecord(data) ? data : undefined
}

export function readObject(path: string): Record<string, unknown> | undefined {
  return parseObject(textIfReadable(path))
}
