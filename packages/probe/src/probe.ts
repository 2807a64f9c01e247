// The whole job: ask the releases, save their answers, and bring the entries in line.
import { readdir, rm } from 'node:fs/promises'
import { listReleases } from '@cmddict/claude/releases'
import { Failure } from '@cmddict/core'
import { readCandidates } from './candidates.ts'
import { type Observations, readObservations, writeObservations } from './observations.ts'
import { openRelease } from './open-release.ts'
import { requireSandbox } from './sandbox.ts'
import { type Sweep, sweep } from './sweep.ts'

/** How many releases stay installed during a sweep, which comes back to them. Each takes up to 400 MB. */
const KEPT = 16

export interface Probing extends Pick<Sweep, 'workers' | 'visited' | 'only' | 'described'> {
  /** The folder of the observations. */
  folder: string
  /** Where releases are installed. It is deleted at the end. */
  cache: string
  starting: (version: string) => void
}

/** Saves after each release, so that a run that is interrupted goes on where it stopped. */
export async function probe({ folder, cache, starting, visited, ...options }: Probing): Promise<Observations> {
  requireSandbox()
  const candidates = readCandidates(folder)
  const observations = readObservations(folder, await listReleases())
  const stranger = options.only?.find((version) => !observations.releases.some((known) => known.version === version))
  if (stranger !== undefined) {
    throw new Failure({ en: `npm has no Claude Code \`${stranger}\`.`, zh: `npm 上没有 Claude Code \`${stranger}\`。` })
  }

  await sweep({
    ...options,
    observations,
    candidates,
    open: async (version) => {
      starting(version)
      return openRelease(version, cache, (await readdir(cache).catch(() => [])).length < KEPT)
    },
    visited: (visit) => {
      writeObservations(folder, observations)
      visited(visit)
    },
  })
  writeObservations(folder, observations)
  await rm(cache, { recursive: true, force: true })
  return observations
}
