// The releases that a repository runs on, by its own account.
import { basename, dirname, join } from 'node:path'
import { textIfReadable } from '@cmddict/claude/folders'
import { findVersion, isFailure, newestRelease, parseTarget, type Program, type Target, type Text } from '@cmddict/core'
import type { ChosenTarget } from '@cmddict/sdk'
import { linesOf } from './lines.ts'
import type { Scanned } from './scan.ts'
import { foldersUp } from './walk.ts'

export interface Pinned {
  /** The repository's target, which is the stated one if there is one. */
  overall: ChosenTarget
  /** The target of a place in a file. `release` is what the call there fetches for itself. */
  at: (file: Scanned, offset: number, release?: string) => ChosenTarget
}

interface Located {
  file: Scanned
  offset: number
  floats: boolean
  target: ChosenTarget
}

const LOCKFILES = ['package-lock.json', 'npm-shrinkwrap.json', 'pnpm-lock.yaml', 'yarn.lock', 'bun.lock']
const LOCKFILE_LIMIT = 100 * 1024 * 1024
const FLOATING = /^(?:latest|next|stable|\*|)$/

/** One release for a pin: a range means its newest. Nothing for what is neither, such as a URL. */
function releaseOf(program: Program, release: string): Target | undefined {
  try {
    const target = parseTarget(program, FLOATING.test(release) ? 'latest' : release)
    return target.releases.length > 1 || !target.note ? parseTarget(program, target.releases.at(-1) ?? '') : target
  } catch (error) {
    if (isFailure(error)) return undefined
    throw error
  }
}

/** Every lockfile writes a package's release right after its name, or in the first `version` below it. */
function lockedRelease(
  program: Program,
  manifest: string,
): { release: string; path: string; line: number } | undefined {
  const name = (program.package ?? program.id).replaceAll(/\W/g, '\\$&')
  const pattern = new RegExp(
    String.raw`(?:"node_modules/${name}": \{|^"?${name}@.*:$)[^}]{0,200}?\bversion"?:? "?(\d[\d.]+)|(?:^  ['/]?|\[")${name}@(\d[\d.]+)`,
    'm',
  )
  for (const path of foldersUp(dirname(manifest)).flatMap((folder) => LOCKFILES.map((file) => join(folder, file)))) {
    const text = textIfReadable(path, LOCKFILE_LIMIT)?.replaceAll('\r\n', '\n') ?? ''
    const match = pattern.exec(text)
    if (!match) continue
    const { line } = linesOf(text).positionOf(match.index + match[0].length)
    return { release: match[1] ?? match[2] ?? '', path, line }
  }
  return undefined
}

function pinsOf(program: Program, file: Scanned, shown: (path: string) => string): Located[] {
  const lines = linesOf(file.text)
  return file.harvest.pins.flatMap(({ program: pinned, release, offset }) => {
    if (pinned !== program) return []
    const isRange = basename(file.path) === 'package.json' && findVersion(release) !== release
    const locked = isRange ? lockedRelease(program, file.path) : undefined
    const target = releaseOf(program, locked?.release ?? release)
    if (!target) return []
    const place = `${shown(locked?.path ?? file.path)}:${locked?.line ?? lines.positionOf(offset).line}`
    const floats = !locked && FLOATING.test(release)
    const source: Text =
      locked || target.name === release.replace(/^v/, '')
        ? { en: `pinned at ${place}`, zh: `由 ${place} 固定` }
        : { en: `the newest that ${place} allows`, zh: `${place} 允许的最新版本` }
    return [{ file, offset, floats, target: { ...target, origin: 'pin', source } }]
  })
}

const depthOf = ({ file }: Located): number => file.path.split('/').length

export function resolvePins(
  program: Program,
  files: readonly Scanned[],
  stated: ChosenTarget | undefined,
  shown: (path: string) => string,
): Pinned {
  const newest: ChosenTarget = {
    ...parseTarget(program, newestRelease(program)),
    origin: 'dictionary',
    source: { en: 'the newest in the dictionary', zh: '字典中的最新版本' },
  }
  const byFile = new Map(stated ? [] : files.map((file) => [file.path, pinsOf(program, file, shown)]))
  const fixed = [...byFile.values()].flat().filter(({ file, floats }) => file.kind?.pinRank !== undefined && !floats)
  const manifests = new Map(
    fixed.filter(({ file }) => file.kind?.pinRank === 0).map((pin) => [dirname(pin.file.path), pin]),
  )
  // A package deep in the tree speaks for its own folder first, and for the rest only if nothing else does.
  const shallowest = files.reduce((depth, { path }) => Math.min(depth, path.split('/').length), Infinity)
  const rank = (pin: Located): number => pin.file.kind?.pinRank || (depthOf(pin) > shallowest ? Infinity : 0)
  const [first] = fixed.toSorted((one, other) => rank(one) - rank(other) || depthOf(one) - depthOf(other))
  const overall = stated ?? first?.target ?? newest

  const ofPackage = (path: string): ChosenTarget | undefined => {
    const folder = dirname(path)
    return folder === path ? undefined : (manifests.get(folder)?.target ?? ofPackage(folder))
  }
  const at: Pinned['at'] = (file, offset, release) => {
    if (release !== undefined && !FLOATING.test(release)) {
      const fetched = releaseOf(program, release)
      const source = { en: 'fetched by this call', zh: '由这次调用自行获取' }
      if (fetched) return { ...fetched, origin: 'pin', source }
    }
    if (stated || release !== undefined) return stated ?? newest
    const own = byFile.get(file.path) ?? []
    // A document that installs several releases is telling how to move between them.
    const isTorn = file.kind?.pinRank === undefined && own.some(({ target }) => target.name !== own[0]?.target.name)
    const pin = isTorn ? undefined : (own.findLast((one) => one.offset <= offset) ?? own[0])
    return pin?.target ?? ofPackage(file.path) ?? overall
  }
  return { overall, at }
}
