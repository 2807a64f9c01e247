import { spawnSync } from 'node:child_process'
import { chmodSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { onPath } from '@cmddict/sdk/executable'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const BIN = join(ROOT, 'dist/cmddict.cjs')

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'cmddict-test-')))
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }))

export type Files = Record<string, string | Uint8Array>

/**
 * A user with an empty home and a project folder, whose path has a space and Chinese in it. PATH holds Node, a few
 * tools and the user's `bin`, so no real Claude Code is in reach.
 */
export function user(files: Files = {}, bin = BIN) {
  const home = mkdtempSync(join(scratch, 'user-'))
  const cwd = join(home, 'my 项目')
  const env: NodeJS.ProcessEnv = {
    HOME: home,
    PATH: `${join(home, 'bin')}:${join(home, 'node')}`,
    LANG: 'C.UTF-8',
    CMDDICT_CACHE_DIR: join(scratch, 'cache'),
  }
  const write = (more: Files) => {
    for (const [name, content] of Object.entries(more)) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true })
      writeFileSync(join(cwd, name), content)
    }
  }
  for (const folder of [cwd, join(home, 'bin'), join(home, 'node')]) mkdirSync(folder)
  symlinkSync(process.execPath, join(home, 'node/node'))
  for (const tool of TOOLS) symlinkSync(tool, join(home, 'node', tool.slice(tool.lastIndexOf('/') + 1)))
  write(files)

  return {
    home,
    cwd,
    env,
    write,
    /** Puts a Node script on PATH. It answers `--version` with `version`, and otherwise runs `body` with `args` set. */
    install(version: string, body = 'console.log(JSON.stringify(args))', name = 'claude') {
      const file = join(home, 'bin', name)
      const answer = `if (args.join() === '--version') console.log(${JSON.stringify(`${version} (Claude Code)`)})`
      writeFileSync(file, `#!${process.execPath}\nconst args = process.argv.slice(2)\n${answer}\nelse {\n${body}\n}\n`)
      chmodSync(file, 0o755)
      return file
    },
    /** Runs the built cmddict. */
    run(args: string[], options: { env?: NodeJS.ProcessEnv; input?: string | Uint8Array; cwd?: string } = {}) {
      const { status, stdout, stderr, signal } = spawnSync(process.execPath, [bin, ...args], {
        cwd: options.cwd ?? cwd,
        env: { ...env, ...options.env },
        input: options.input,
        stdio: [options.input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
        encoding: 'utf8',
        maxBuffer: 2 ** 28,
        timeout: 100_000,
      })
      const ran = { exit: status, signal, stdout, stderr }
      // It is not enumerable, so that a failed assertion can print a result whose output is not JSON.
      return Object.defineProperty(ran, 'json', { get: () => JSON.parse(stdout) }) as typeof ran & {
        json: ReturnType<typeof JSON.parse>
      }
    },
  }
}

const TOOLS = ['npm', 'git', 'sh', 'cat', 'sleep', 'head', 'script', 'man'].flatMap((name) =>
  [...onPath(name, process.env)].slice(0, 1),
)
