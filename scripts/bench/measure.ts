import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { quoteWord } from '@cmddict/core'

/** A folder with the installed product, and the whole environment that is run with. */
export interface Bench {
  home: string
  /** The installed executable. */
  cmddict: string
  env: Record<string, string>
}

export interface Timed {
  command: string[]
  cwd?: string
  env?: Record<string, string>
}

export interface Figure {
  work: string
  measured: number
  unit: string
  atMost: number
}

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1] ?? Number.NaN
}

function round({ home, env }: Bench, { command, cwd = home, env: more }: Timed, runs: number): number[] {
  const report = join(home, 'hyperfine.json')
  const options = ['--shell=none', '--output=pipe', '--warmup=1', `--runs=${runs}`, `--export-json=${report}`]
  execFileSync('hyperfine', [...options, command.map(quoteWord).join(' ')], {
    cwd,
    env: { ...env, ...more },
    stdio: 'pipe',
  })
  return (JSON.parse(readFileSync(report, 'utf8')) as { results: [{ times: number[] }] }).results[0].times
}

/** The median seconds of each command. They take turns, so that a change in the machine's load falls on all alike. */
export function medians(bench: Bench, commands: readonly Timed[], rounds = 12, runs = 5): number[] {
  const taken = Array.from({ length: rounds }, () => commands.map((command) => round(bench, command, runs)))
  return commands.map((_, index) => median(taken.flatMap((times) => times[index] ?? [])))
}

/** The most memory that cmddict's own process holds, in MB. */
export function peakMemory(
  { home, cmddict, env }: Bench,
  args: readonly string[],
  more: Record<string, string> = {},
): number {
  const report = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`
  const { stderr, status } = spawnSync(process.execPath, ['--import', report, cmddict, ...args], {
    cwd: home,
    env: { ...env, ...more },
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  })
  if (status !== 0) throw new Error(`cmddict ${args.join(' ')} failed: ${stderr}`)
  return Number(stderr.trim().split('\n').at(-1)) / 1024
}
