// The release that a launch will run.
import { join } from 'node:path'
import { PROGRAM_ID } from '@cmddict/claude/context'
import {
  Failure,
  findVersion,
  joinTexts,
  newestRelease,
  parseTarget,
  compareVersions,
  type Program,
  type Target,
} from '@cmddict/core'
import type { Session } from '@cmddict/sdk'
import type { Starter } from '@cmddict/sdk/executable'
import { findInstalled } from '@cmddict/sdk/installed'
import { gaveNoVersion, notInstalled } from '../choose-target.ts'

export interface Runnable {
  starter: Starter
  release: Target
}

/** A release that the dictionary cannot place is treated like one that is newer than it. */
function placed(program: Program, version: string | undefined): Target {
  const isKnown = version !== undefined && compareVersions(version, program.releases[0]?.version ?? version) >= 0
  return isKnown
    ? parseTarget(program, version)
    : { name: newestRelease(program), releases: [newestRelease(program)], beyond: true }
}

async function fetched(
  { cacheDir, notify }: Session,
  program: Program,
  wanted: string,
  dryRun: boolean,
): Promise<Runnable> {
  if (program.id !== PROGRAM_ID)
    throw new Failure({
      en: `cmddict cannot fetch releases of ${program.title}.`,
      zh: `cmddict 无法获取 ${program.title} 的版本。`,
    })
  const { fetchRelease, listReleases } = await import('@cmddict/claude/releases')
  const version =
    wanted.trim().toLowerCase() === 'latest' ? (await listReleases()).at(-1)?.version : findVersion(wanted)
  if (version === undefined || /[<>^~|*]/.test(wanted)) {
    throw new Failure({
      en: `\`--release\` takes one release or \`latest\`, not "${wanted}".`,
      zh: `\`--release\` 只接受单个版本号或 \`latest\`，不接受“${wanted}”。`,
    })
  }
  const release = placed(program, version)
  if (dryRun) return { starter: [program.id], release }
  return { starter: (await fetchRelease(version, join(cacheDir, 'releases'), notify)).command, release }
}

/** `wanted` is a release to fetch. A dry run fetches nothing, and with nothing installed goes by the target. */
export async function findRunnable(
  session: Session,
  program: Program,
  wanted: string | undefined,
  dryRun: boolean,
): Promise<Runnable> {
  if (wanted !== undefined) return fetched(session, program, wanted, dryRun)
  const search = await findInstalled(program, session.env, session.cacheDir)
  const { found } = search
  if (!found) {
    const { text, exit } = notInstalled(program, search, 127)
    const fetch = { en: 'Or add `--release latest` to fetch one.', zh: '也可以加上 `--release latest` 自动获取。' }
    const stated = dryRun ? (await session.statedTarget(program))?.releases.at(-1) : undefined
    if (stated !== undefined) return { starter: [program.id], release: placed(program, stated) }
    throw new Failure(joinTexts([text, program.id === PROGRAM_ID ? fetch : undefined]), exit)
  }
  if (found.version === undefined) session.notify(gaveNoVersion(found), 'warning')
  return { starter: found.starter, release: placed(program, found.version) }
}
