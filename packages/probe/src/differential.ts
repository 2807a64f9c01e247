// Holds the dictionary's verdicts against a real release. It works from a checkout only, because it bundles its driver.
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'
import { fileURLToPath } from 'node:url'
import { fetchRelease } from '@cmddict/claude/releases'
import { check, type Dictionary, fullMessage, parseTarget, quoteWord, type Report } from '@cmddict/core'
import { localContext } from '@cmddict/sdk/local-context'
import { build } from 'esbuild'
import type { Ending, Job } from './differential-inside.ts'
import type { Line } from './differential-lines.ts'
import { runSandboxed } from './sandbox.ts'

/** What the release did. The last three say nothing of the line itself, and are left out of the figure. */
export type Conduct = 'started' | 'refused' | 'wants-account' | 'wants-something' | 'silent'

export interface Trial {
  release: string
  args: string[]
  report: Report
  conduct: Conduct
  output: string
}

/** Few enough lines that whatever they leave running ends soon, with their sandbox. */
const BATCH = 20
const WANTS_ACCOUNT = /log(ged)? ?in\b|sign-in|subscription|not trusted|session token|could not launch|\/login/i
/** A session, server, plugin, manifest, service or host that a new home without a network lacks. */
const WANTS_SOMETHING = new RegExp(
  [
    'No (conversation|session|job|installed plugin|eval cases|(\\S+ )?MCP server|(Claude Code )?project (state|data))',
    'does not match any session',
    'No deferred tool',
    'Validation failed|No plugin manifest|already (dis|en)abled',
    '(plugin|marketplace|MCP tool).* not (found|installed)',
    'background service is unavailable|no hooks module',
    'Failed to (clone|fetch|download)|EAI_AGAIN|ENOTFOUND',
  ].join('|'),
  'i',
)

export function conductOf({ asked, exit, output }: Ending): Conduct {
  if (asked) return 'started'
  if (exit === 0 || exit === null) return output === '' ? 'silent' : 'started'
  if (/^error: (unknown|option|missing|too many|required)/m.test(output)) return 'refused'
  if (WANTS_ACCOUNT.test(output)) return 'wants-account'
  return WANTS_SOMETHING.test(output) ? 'wants-something' : 'refused'
}

/** A release that crashes prints a piece of its own source, which is not what it has to say. */
function withoutSource(output: string): string {
  return output
    .split('\n')
    .filter((line) => line.trim() !== '' && line.length < 500 && !/^\s*(\d+ \||at |\^|file:)/.test(line))
    .join('\n')
}

async function layOut(folder: string, files: Line['files']): Promise<void> {
  await mkdir(folder, { recursive: true })
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true })
    await writeFile(join(folder, path), text)
  }
}

/** Judges each line and runs it, with its output piped and no input, in a folder and a home of its own. */
export async function tryLines(
  dictionary: Dictionary,
  release: string,
  lines: readonly Line[],
  cache: string,
): Promise<Trial[]> {
  const fetched = await fetchRelease(release, cache)
  const program = join('/release', relative(fetched.folder, fetched.program))
  const target = parseTarget(dictionary.program('claude'), release)
  const folder = await mkdtemp(join(tmpdir(), 'cmddict-differential-'))
  const trials: Trial[] = []
  try {
    const entryPoints = [fileURLToPath(new URL('differential-inside.ts', import.meta.url))]
    await build({ entryPoints, outfile: join(folder, 'inside.mjs'), bundle: true, platform: 'node', format: 'esm' })
    for (let start = 0; start < lines.length; start += BATCH) {
      const batch = lines
        .slice(start, start + BATCH)
        .map((line, index) => ({ ...line, at: `${start + index}/project` }))
      await Promise.all(batch.map(({ at, files }) => layOut(join(folder, at), files)))
      const judged = batch.map(({ args, at }) => {
        const context = { ...localContext(join(folder, at), {}), setting: () => false, tty: false, stdin: false }
        return { release, args, report: check(dictionary, { program: 'claude', args, context }, target) }
      })
      const job: Job = { program, lines: batch.map(({ args, at }) => ({ args, folder: `/sandbox/${at}` })) }
      const sandbox = { folder, mounts: { '/release': fetched.folder } }
      const ran = await runSandboxed(sandbox, ['node', 'inside.mjs'], { input: JSON.stringify(job), timeout: 900_000 })
      if (ran.exit !== 0) throw new Error(`The driver failed on ${release}: ${ran.stderr}`)
      const endings: Ending[] = JSON.parse(ran.stdout)
      for (const [index, trial] of judged.entries()) {
        const ending = endings[index] as Ending
        const output = withoutSource(ending.output)
        trials.push({ ...trial, output, conduct: conductOf({ ...ending, output }) })
      }
    }
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
  return trials
}

export interface Tally {
  /** The trials in which the release started or refused the line. */
  counted: Trial[]
  /** Those of them with the opposite verdict, or with `unknown`. */
  missed: Trial[]
  /** Those of them that were called `rejected` although the release started. */
  falseErrors: Trial[]
}

export function tally(trials: readonly Trial[]): Tally {
  const counted = trials.filter(({ conduct }) => conduct === 'started' || conduct === 'refused')
  const missed = counted.filter(
    ({ report: { verdict }, conduct }) => verdict === 'unknown' || (verdict === 'rejected') !== (conduct === 'refused'),
  )
  return { counted, missed, falseErrors: missed.filter(({ report }) => report.verdict === 'rejected') }
}

export function describeTrial({ release, args, report, conduct, output }: Trial): string {
  const reasons = report.diagnostics
    .filter(({ verdict }) => verdict === report.verdict)
    .map((one) => fullMessage(one, 'en'))
  return [
    `${release}: claude ${args.map(quoteWord).join(' ')}`,
    `  ${report.verdict}: ${reasons.join(' ').slice(0, 160)}`,
    `  ${conduct}: ${output.replaceAll('\n', ' ').slice(0, 200)}`,
  ].join('\n')
}
