import { execFileSync } from 'node:child_process'
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'
import { fetchRelease } from '@cmddict/claude/releases'
import { DUMMY_KEY, requireSandbox } from '@cmddict/probe/sandbox'
import type { Rule } from '@cmddict/probe/stand-in-api'
import { runWithStandIn } from '@cmddict/probe/stand-in-run'
import { ROOT } from './product.ts'
import { RELEASES } from './releases.ts'

const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'))

export const NEWEST = Object.keys(readJson(ROOT, 'dictionary/claude/observed/releases.json')).at(-1)!
export const VERSIONS = [NEWEST, '2.1.204', '2.1.168']
export const TIMEOUT = 900_000

/** A line that starts with `cmddict`, `claude` or a tool. `remove` names a file to delete first. */
type Step = string[] | { line: string[]; remove?: string; cwd?: string }

export interface Scenario {
  steps: Record<string, Step>
  rules?: Rule[]
  /** By their paths under /sandbox: `work` is the trusted current folder, and `managed` is /etc/claude-code too. */
  files?: Record<string, string>
}

/** Takes the steps in one sandbox, with the packed cmddict and a real release, beside the stand-in API. */
export async function play(version: string, { steps, rules, files }: Scenario) {
  requireSandbox()
  const release = await fetchRelease(version, RELEASES)
  const folder = mkdtempSync(join(tmpdir(), 'cmddict-real-'))
  try {
    const state = {
      hasCompletedOnboarding: true,
      customApiKeyResponses: { approved: [DUMMY_KEY.slice(-20)] },
      projects: { '/sandbox/work': { hasTrustDialogAccepted: true } },
    }
    const lines = Object.entries(steps).map(([name, step]) => [name, Array.isArray(step) ? { line: step } : step])
    const all = {
      'home/.claude.json': JSON.stringify(state),
      'steps.json': JSON.stringify(Object.fromEntries(lines)),
      ...files,
    }
    for (const name of ['bin', 'work', 'managed']) mkdirSync(join(folder, name))
    for (const [path, text] of Object.entries(all)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true })
      writeFileSync(join(folder, path), text)
    }
    const { version: own, bin } = readJson(ROOT, 'package.json')
    execFileSync('tar', ['-xzf', join(ROOT, `dist/packs/cmddict-${own}.tgz`), '-C', folder])
    symlinkSync(join('/sandbox/package', bin.cmddict), join(folder, 'bin/cmddict'))
    symlinkSync(join('/release', relative(release.folder, release.program)), join(folder, 'bin/claude'))
    copyFileSync(new URL('steps.mjs', import.meta.url), join(folder, 'steps.mjs'))

    const mounts = { '/release': release.folder, '/etc/claude-code': join(folder, 'managed') }
    const env = { PATH: '/sandbox/bin:/node/bin:/usr/bin:/bin' }
    const ran = await runWithStandIn({ folder, mounts, env }, ['node', 'steps.mjs'], { rules, timeout: TIMEOUT })
    if (ran.exit !== 0) throw new Error(`The steps did not finish on ${version}: ${ran.stderr}`)
    return readJson(folder, 'outcomes.json')
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  }
}
