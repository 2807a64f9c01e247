// Runs a real release where it can reach nothing of the host's: no network but loopback, an empty environment, and a
// home, temporary folder and process table of its own.
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process'
import { mkdirSync, realpathSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { Failure } from '@cmddict/core/failure'

export const FOLDER = '/sandbox'
export const API_PORT = 8787
export const DUMMY_KEY = 'sk-ant-dummy-key-for-the-stand-in-api'

export interface Sandbox {
  /** The one writable folder. Inside it is /sandbox, the current folder, and its `home` is the home. */
  folder: string
  /** Folders of the host to show read-only, by their path inside: `{ '/releases': cache }`. */
  mounts?: Record<string, string>
  env?: Record<string, string>
}

export interface Ran {
  /** Null if it was killed, as it is when time runs out. */
  exit: number | null
  stdout: string
  stderr: string
}

export interface RunOptions {
  /** Without it, input is empty. */
  input?: string
  /** In place of `input`: each line is sent once the output has shown `reply` for the line before it. */
  dialogue?: { lines: readonly string[]; reply: string }
  /** In milliseconds. */
  timeout?: number
}

const ENVIRONMENT = {
  HOME: '/sandbox/home',
  PATH: '/node/bin:/usr/bin:/bin',
  LANG: 'C.UTF-8',
  TERM: 'xterm-256color',
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  DISABLE_AUTOUPDATER: '1',
  ANTHROPIC_BASE_URL: `http://127.0.0.1:${API_PORT}`,
}

const ISOLATION = [
  '--unshare-all',
  '--die-with-parent',
  '--new-session',
  '--uid',
  '1000',
  '--gid',
  '1000',
  '--clearenv',
]
const PRIVATE_FOLDERS = [
  '--proc',
  '/proc',
  '--dev',
  '/dev',
  '--tmpfs',
  '/tmp',
  '--tmpfs',
  '/run',
  '--chdir',
  '/sandbox',
]
const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib64', '/etc/alternatives', '/etc/hosts', '/etc/passwd']

function systemArguments(): string[] {
  return [...ISOLATION, ...SYSTEM.flatMap((path) => ['--ro-bind-try', path, path])]
}

/** The arguments of `bwrap` that run a command in the sandbox. Inside, `node` is the Node that runs this code. */
export function sandboxArguments({ folder, mounts, env }: Sandbox, command: readonly string[]): string[] {
  mkdirSync(join(folder, 'home'), { recursive: true })
  const shown = { '/node/bin/node': process.execPath, '/node/lib': join(process.execPath, '../../lib'), ...mounts }
  return [
    ...systemArguments(),
    ...PRIVATE_FOLDERS,
    '--bind',
    realpathSync(folder),
    '/sandbox',
    ...Object.entries(shown).flatMap(([inside, outside]) => ['--ro-bind-try', resolve(outside), inside]),
    ...Object.entries({ ...ENVIRONMENT, ...env }).flatMap(([name, value]) => ['--setenv', name, value]),
    '--',
    ...command,
  ]
}

/** Runs a command in the sandbox. Whatever it started ends with it. */
export function runSandboxed(sandbox: Sandbox, command: readonly string[], options: RunOptions = {}): Promise<Ran> {
  return new Promise((done, fail) => {
    const child = spawn('bwrap', sandboxArguments(sandbox, command), {
      // Bubblewrap stays inside as process 1, where its own environment could be read.
      env: { PATH: process.env.PATH },
      timeout: options.timeout ?? 60_000,
      killSignal: 'SIGKILL',
    })
    const output = { stdout: '', stderr: '' }
    child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text))
    child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text))
    // A command may exit without reading its input.
    child.stdin.on('error', () => {})
    if (options.dialogue) takeTurns(child, options.dialogue)
    else child.stdin.end(options.input)
    child.on('error', fail).on('close', (exit) => done({ exit, ...output }))
  })
}

function takeTurns(child: ChildProcessWithoutNullStreams, { lines, reply }: NonNullable<RunOptions['dialogue']>): void {
  const left = [...lines]
  const next = (): unknown => (left.length > 0 ? child.stdin.write(`${left.shift()}\n`) : child.stdin.end())
  createInterface(child.stdout).on('line', (line) => line.includes(reply) && next())
  next()
}

/** Refuses to go on where bubblewrap is missing or may not make namespaces. */
export function requireSandbox(): void {
  const { status, error, stderr } = spawnSync('bwrap', [...systemArguments(), '/usr/bin/env'], { encoding: 'utf8' })
  if (status === 0) return
  const cause = error?.message ?? stderr.trim()
  throw new Failure({
    en: `Real releases run only in a sandbox, which needs Linux and a working bubblewrap (\`bwrap\`): ${cause}`,
    zh: `真实版本只在沙箱中运行，这需要 Linux 和可用的 bubblewrap（\`bwrap\`）：${cause}`,
  })
}
