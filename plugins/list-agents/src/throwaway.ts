// Print mode starts a whole session just to list its peers. This keeps that session from leaving a trace.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { managedFolder, parseObject } from '@cmddict/claude/folders'
import { findFlag, flagValue, setFlag, type Launch, type Scene } from '@cmddict/sdk'

/** With one of these, the user has chosen the session that asks. */
const CHOOSES_SESSION = ['--continue', '--resume', '--session-id', '--from-pr', '--teleport']

export function isThrowaway(scene: Scene): boolean {
  return !CHOOSES_SESSION.some((name) => findFlag(scene, name))
}

export function leaveNoTrace(launch: Launch): void {
  const scene = launch.read()
  setFlag(launch, ['--no-session-persistence'], {
    en: 'The session that asks is not saved, so `--continue` will not resume it.',
    zh: '用于查询的会话不会保存，`--continue` 也就不会恢复到它。',
  })
  // Only the last `--settings` counts. A file may hold secrets, so it is not copied into the arguments.
  const given = parseObject(flagValue(scene, '--settings') ?? '{}')
  setFlag(launch, given ? ['--settings', JSON.stringify({ ...given, disableAllHooks: true })] : ['--bare'], {
    en: 'It runs no hook.',
    zh: '该会话不运行 hook。',
  })
  // Claude Code refuses this flag where an organization manages the MCP servers.
  if (findFlag(scene, '--mcp-config') || existsSync(join(managedFolder(), 'managed-mcp.json'))) return
  setFlag(launch, ['--strict-mcp-config'], { en: 'It starts no MCP server.', zh: '该会话不启动 MCP 服务器。' })
}
