import type { Program } from './entry.ts'
import { Failure } from './failure.ts'
import type { Target } from './line.ts'
// oxlint-disable-next-line import/default -- the rule does not see `export =`.
import onDemand from './on-demand.cts'
import { compareVersions, findVersion } from './version.ts'

/** The semver range that no release satisfies. */
export const NO_RELEASE = '<0.0.0'

const RANGE_LIMIT = 1000

export function newestRelease(program: Program): string {
  return program.releases.at(-1)?.version ?? '0.0.0'
}

function releaseTarget(program: Program, name: string): Target {
  const { title, releases } = program
  const nearest = releases.findLast(({ version }) => compareVersions(version, name) <= 0)?.version
  if (nearest === undefined) {
    const first = releases[0]?.version
    throw new Failure({
      en: `${title} ${name} is older than the first release in the dictionary, ${first}.`,
      zh: `${title} ${name} 早于字典收录的第一个版本 ${first}。`,
    })
  }
  if (nearest === name) return { name, releases: [name], beyond: false }
  const beyond = nearest === newestRelease(program)
  const note = beyond
    ? { en: `newer than the dictionary, so judged as ${nearest}`, zh: `比字典更新，按 ${nearest} 判断` }
    : { en: `not a known release, so judged as ${nearest}`, zh: `不是已知的版本，按 ${nearest} 判断` }
  return { name, releases: [nearest], beyond, note }
}

/** Reads `latest`, a release as people write it (`v1.2.3`, or a whole version line), or a semver range. */
export function parseTarget(program: Program, typed: string): Target {
  const text = typed.trim().toLowerCase()
  if (text === 'latest') return releaseTarget(program, newestRelease(program))
  const release = /^=?\s*v?[\d.]+(?:[-+][\w.]+)?(?:\s+\(.*\))?$/.test(text) ? findVersion(text) : undefined
  if (release !== undefined) return releaseTarget(program, release)

  const semver = onDemand.semver()
  const lowest = text !== '' && text.length <= RANGE_LIMIT && semver.validRange(text) ? semver.minVersion(text) : null
  if (lowest === null) {
    const shown = JSON.stringify(typed.slice(0, 80))
    const example = newestRelease(program)
    throw new Failure({
      en: `${shown} is not a target. Give a release such as ${example}, a semver range, \`latest\` or \`installed\`.`,
      zh: `${shown} 不是有效的目标。请给出版本号（如 ${example}）、semver 范围、\`latest\` 或 \`installed\`。`,
    })
  }
  const range = new semver.Range(text)
  const releases = program.releases.map(({ version }) => version).filter((version) => range.test(version))
  if (releases.length > 0) return { name: text, releases, beyond: false }
  return { ...releaseTarget(program, `${lowest.major}.${lowest.minor}.${lowest.patch}`), name: text }
}

interface Run {
  first: string
  last: string
  isOldest: boolean
  next: string | undefined
}

/** Groups releases, given oldest first, into runs with no known release missing from them. */
function runsOf(program: Program, releases: readonly string[]): Run[] {
  const runs: Run[] = []
  let position = 0
  for (const release of releases) {
    while (position < program.releases.length && program.releases[position]?.version !== release) position += 1
    const next = program.releases[position + 1]?.version
    const run = runs.at(-1)
    if (run?.next === release) Object.assign(run, { last: release, next })
    else runs.push({ first: release, last: release, isOldest: position === 0, next })
  }
  return runs
}

/** A semver range for exactly these releases. */
export function closedRange(program: Program, releases: readonly string[]): string {
  if (releases.length <= 1) return releases[0] ?? NO_RELEASE
  return runsOf(program, releases)
    .map(({ first, last }) => (first === last ? first : `>=${first} <=${last}`))
    .join(' || ')
}

/** A semver range for these releases that is open where they reach the oldest or the newest one. */
export function openRange(program: Program, releases: readonly string[]): string {
  const ranges = runsOf(program, releases).map(({ first, isOldest, next }) =>
    [isOldest ? '' : `>=${first}`, next === undefined ? '' : `<${next}`].join(' ').trim(),
  )
  return ranges.map((range) => range || '*').join(' || ') || NO_RELEASE
}
