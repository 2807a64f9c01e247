import { flagFindings } from './constraints.ts'
import { diagnose } from './diagnostic.ts'
import { mainName, type Dictionary } from './dictionary.ts'
import { fails, worstVerdict, type Finding } from './finding.ts'
import { missingValues } from './flag-faults.ts'
import { momentOf } from './gate.ts'
import { judge } from './judge.ts'
import type { Diagnostic, Invocation, Report, Target } from './line.ts'
import { parse, type ForeignFlag } from './parse.ts'
import type { GivenFlag, Scene } from './scene.ts'
import { openRange } from './target.ts'
import { ordinal } from './version.ts'

/** Parses a line as one release does. */
export function read(
  dictionary: Dictionary,
  { program, args, context }: Invocation,
  release: string,
  { beyond = false, foreign }: { beyond?: boolean; foreign?: ForeignFlag } = {},
): Scene {
  return parse(
    { dictionary, program: dictionary.program(program), args, context, moment: momentOf(release), beyond },
    foreign,
  )
}

/** Neighbouring releases that all make the same of a line. */
interface Stretch {
  releases: readonly string[]
  scene: Scene
  findings: Finding[]
}

function stretches(
  dictionary: Dictionary,
  invocation: Invocation,
  releases: readonly string[],
  beyond: boolean,
): Stretch[] {
  const found: Stretch[] = []
  let start = 0
  for (let release = releases[start]; release !== undefined; release = releases[start]) {
    const scene = read(dictionary, invocation, release, { beyond })
    const findings = judge(scene)
    let [low, high] = [start + 1, releases.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if (ordinal(releases[middle] ?? release) < scene.moment.stableUntil) low = middle + 1
      else high = middle
    }
    found.push({ releases: releases.slice(start, low), scene, findings })
    start = low
  }
  return found
}

function accepts({ findings }: Stretch): boolean {
  return !findings.some(
    ({ verdict, doubt, outcome }) => fails(verdict) || (doubt === 'bracket' && outcome.verdict !== 'accepted'),
  )
}

/** Judges a line on every release of a target. `requires` is worked out over all releases when it is first read. */
export function check(dictionary: Dictionary, invocation: Invocation, target: Target): Report {
  const program = dictionary.program(invocation.program)
  const merged = new Map<string, { finding: Finding; command: string; releases: string[] }>()
  for (const { releases, scene, findings } of stretches(dictionary, invocation, target.releases, target.beyond)) {
    const keyed = new Map(
      findings.map((one) => [`${one.index} ${one.through} ${one.code} ${one.verdict} ${one.entry.id}`, one]),
    )
    for (const [key, finding] of keyed) {
      merged.set(key, {
        finding,
        command: mainName(scene.line.command),
        releases: [...(merged.get(key)?.releases ?? []), ...releases],
      })
    }
  }
  const diagnostics = [...merged.values()]
    .map(({ finding, command, releases }) => diagnose(program, finding, command, releases))
    .toSorted((one, other) => one.index - other.index)

  let accepting: string[] | undefined
  return {
    verdict: worstVerdict(diagnostics.map(({ verdict }) => verdict)),
    diagnostics,
    get accepting() {
      const all = program.releases.map(({ version }) => version)
      return (accepting ??= stretches(dictionary, invocation, all, false)
        .filter(accepts)
        .flatMap(({ releases }) => releases))
    },
    get requires() {
      return openRange(program, this.accepting)
    },
  }
}

function errorsAmong(scene: Scene, findings: readonly Finding[]): Diagnostic[] {
  const { program, line, moment } = scene
  return findings
    .filter(({ verdict }) => fails(verdict))
    .map((one) => diagnose(program, one, mainName(line.command), [moment.release]))
}

/** What keeps a parsed line from running on its release. */
export function errorsIn(scene: Scene): Diagnostic[] {
  return errorsAmong(scene, judge(scene))
}

/** The same for some flags alone, such as cmddict's options among a program's arguments. */
export function flagErrorsIn(scene: Scene, flags: GivenFlag[]): Diagnostic[] {
  return errorsAmong(scene, [
    ...missingValues({ ...scene, line: { ...scene.line, flags } }),
    ...flags.flatMap((flag) => flagFindings(scene, flag)),
  ])
}
