// The contract between a launch and the plugins that its line touches. A plugin exports `expand`, `prepare` or both,
// and names them under `oclif.hooks` in its package.json. Throwing a Failure stops the launch with its exit code.
import type { Context, Program, Scene, Target, Text } from '@cmddict/core'
import type { Flags } from './call.ts'
import type { Session } from './session.ts'

export interface Captured {
  exit: number
  stdout: Buffer
  stderr: Buffer
}

export interface Launch {
  session: Session
  program: Program
  /** The release that will run. `name` is its version, and `releases[0]` the known release that it is judged as. */
  release: Target
  /** The program's arguments as they stand, without cmddict's options. */
  readonly args: readonly string[]
  /** cmddict's options on the line. */
  options: Flags
  context: Context
  /** False under --no-check, where no guard may stop the line. */
  checked: boolean
  /** The arguments as they stand, parsed as the release will parse them. */
  read: () => Scene
  /** Replaces the arguments. --dry-run shows the result and `why`. */
  rewrite: (args: readonly string[], why: Text) => void
  /** Stops the launch, for a plugin that cannot import Failure. The exit code is 1 unless given. */
  refuse: (why: Text, exit?: number) => never
  /** Runs the same executable with no input, and collects its output. For use in `instead`. */
  capture: (args: readonly string[], timeoutMs?: number) => Promise<Captured>
}

/** How a plugin takes part in the run. Nothing here is called under --dry-run. */
export interface Watcher {
  /** Sees standard output as it comes, and yields what the user gets. It makes the program's output a pipe. */
  output?: (chunks: AsyncIterable<Buffer>) => AsyncIterable<Buffer | string>
  /** Turns the program's exit code into cmddict's. It is not called if a signal ended the program. */
  finish?: (exit: number) => number | Promise<number>
  /** Takes the place of the launch, and gives the exit code. */
  instead?: () => Promise<number>
}

/** Runs before the line is judged, to turn the plugin's options into real arguments. */
export type Expand = (launch: Launch) => void | Promise<void>

/** Runs once the line has passed, to guard it, rewrite it or watch it. */
export type Prepare = (launch: Launch) => Watcher | undefined | Promise<Watcher | undefined>
