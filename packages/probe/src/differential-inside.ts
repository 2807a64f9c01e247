// The part of the differential test that runs inside the sandbox. It reads a job, and prints how each line ended.
import { execFileSync, spawn } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import type { AddressInfo } from 'node:net'
import { dirname, join } from 'node:path'
import { json } from 'node:stream/consumers'
import { DUMMY_KEY } from './sandbox.ts'
import { startStandInApi } from './stand-in-api.ts'

export interface Job {
  program: string
  lines: { args: string[]; folder: string }[]
}

export interface Ending {
  /** It asked the model for a turn, and was stopped there. */
  asked: boolean
  /** Null if it was stopped. */
  exit: number | null
  output: string
}

const PATIENCE = 45_000

function prepare(folder: string, args: readonly string[]): string {
  const home = join(dirname(folder), 'home')
  const state = {
    hasCompletedOnboarding: true,
    bypassPermissionsModeAccepted: true,
    customApiKeyResponses: { approved: [DUMMY_KEY.slice(-20)], rejected: [] },
    projects: { [folder]: { hasTrustDialogAccepted: true, allowedTools: [], history: [] } },
  }
  mkdirSync(home)
  writeFileSync(join(home, '.claude.json'), JSON.stringify(state))
  // A repository slows every start, so only the lines that need one get it.
  if (args.some((word) => /^(-w|--worktree)/.test(word))) {
    const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com']
    execFileSync('git', ['init', '-q'], { cwd: folder })
    execFileSync('git', [...author, 'commit', '-q', '--allow-empty', '-m', 'Start'], { cwd: folder })
  }
  return home
}

async function runLine(program: string, { args, folder }: Job['lines'][number]): Promise<Ending> {
  const ending: Ending = { asked: false, exit: null, output: '' }
  const stopping = new AbortController()
  // Each line has an API of its own, so that nothing left over from an earlier line can answer for it.
  const api = await startStandInApi(
    [],
    ({ tools = [], messages }) => {
      // Some releases warm their subagents up before they check the line.
      if (tools.length === 0 || JSON.stringify(messages).includes('"Warmup"')) return
      ending.asked = true
      stopping.abort()
    },
    0,
  )
  const env = {
    ...process.env,
    HOME: prepare(folder, args),
    ANTHROPIC_API_KEY: DUMMY_KEY,
    ANTHROPIC_BASE_URL: `http://127.0.0.1:${(api.address() as AddressInfo).port}`,
  }
  const child = spawn(program, args, {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
    // Some releases signal their whole process group.
    detached: true,
    timeout: PATIENCE,
    killSignal: 'SIGKILL',
  })
  stopping.signal.addEventListener('abort', () => child.kill('SIGKILL'))
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text: string) => (ending.output += text))
  // A process that it started may keep the pipes open, so they get only a moment to drain.
  ending.exit = await new Promise((done, fail) => {
    child.on('error', fail).on('close', done)
    child.on('exit', (exit) => setTimeout(done, 500, exit))
  })
  api.close().closeAllConnections()
  return ending
}

const { program, lines } = (await json(process.stdin)) as Job
const endings: Ending[] = []
for (const line of lines) endings.push(await runLine(program, line))
process.stdout.write(JSON.stringify(endings), () => process.exit())
