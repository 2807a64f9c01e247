// A made-up program on the real commander, whose flags and commands come and go as a test says.
import { Command, Option } from 'commander'
import { noObservations } from '../src/observations.ts'
import { sweep } from '../src/sweep.ts'

export const versionOf = (at) => `1.0.${at}`
export const releasesOf = (count) => Array.from({ length: count }, (_, at) => ({ version: versionOf(at) }))

/** `build` adds to the program. A line that gets past the parser prints "started". */
export function fakeRun(build) {
  return async (args) => {
    const ran = { exit: 0, stdout: '', stderr: '' }
    const program = new Command('claude')
      .exitOverride()
      .configureOutput({ writeOut: (text) => (ran.stdout += text), writeErr: (text) => (ran.stderr += text) })
      .argument('[prompt]')
      .option('-p, --print', 'Print')
      .action(() => void (ran.stdout += 'started'))
    build(program)
    try {
      program.parse(args, { from: 'user' })
    } catch (error) {
      ran.exit = error.exitCode
    }
    return ran
  }
}

export const hidden = (term) => new Option(term).hideHelp()

/** Sweeps `count` releases. `build` gets each release's program and position. */
export async function sweepFake(count, build, { guesses = {}, choices = {}, ...options } = {}) {
  const observations = options.observations ?? noObservations(releasesOf(count))
  const visits = []
  await sweep({
    observations,
    candidates: { guesses, choices },
    workers: 2,
    visited: (visit) => visits.push(visit),
    open: async (version) => {
      const at = Number(version.split('.')[2])
      const run = fakeRun((program) => build(program, at))
      return { run: options.through?.(run, at) ?? run, close: async () => {} }
    },
    only: options.only,
  })
  return { observations, visits }
}
