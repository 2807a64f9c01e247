// One guarded launch, through every plugin that the line touches.
import { explain, Failure, newestRelease, quoteWord, read, type Entry, type Text } from '@cmddict/core'
import type { Flags, Launch, Watcher } from '@cmddict/sdk'
import { refuseLongArguments } from '@cmddict/sdk/child'
import { printable } from '@cmddict/sdk/columns'
import { relay } from '@cmddict/sdk/relay'
import { inputIsPiped } from '@cmddict/sdk/streams'
import type { Handlers } from '../oclif.ts'
import type { HostSession } from '../open-session.ts'
import { guard } from './guard.ts'
import { findRunnable } from './release.ts'

/** The entries on the line that name a plugin. Those that the release lacks count too, for a plugin may make up for that. */
function touchedEntries(
  { session: { dictionary }, program, args, context }: Launch,
  options: readonly Entry[],
): Entry[] {
  const annotations = explain(dictionary, { program: program.id, args, context }, newestRelease(program))
  const { flags } = read(dictionary, { program: program.id, args, context }, newestRelease(program)).line
  const named = [
    ...annotations.map(({ entry }) => dictionary.get(entry ?? '')),
    ...flags.map(({ entry }) => entry),
    ...options,
  ]
  return named.filter((entry): entry is Entry => entry?.plugin !== undefined)
}

/** Without its plugin, a line still gets the dictionary's checks, unless the user called for the plugin. */
async function loadHandlers(session: HostSession, current: Launch, given: readonly Entry[]): Promise<Handlers[]> {
  const touched = touchedEntries(current, given)
  if (touched.length === 0) return []
  const { notInstalled, openPlugin } = await import('../oclif.ts')
  const handlers = new Set<Handlers>()
  for (const entry of touched) {
    const { plugin: name = '' } = entry
    const opened = await openPlugin(session, name)
    if (opened) handlers.add(opened)
    else if (given.includes(entry)) throw notInstalled(name)
  }
  return [...handlers]
}

/** Ends as the program did. For a signal that Node ignores, the exit code says it instead. */
function endLike({ exit, signal }: { exit: number; signal?: NodeJS.Signals }): number {
  if (signal && signal !== 'SIGUSR1') process.kill(process.pid, signal)
  return exit
}

/** `given` is the command that was called, and the entries of cmddict's options on the line. */
export async function launch(
  session: HostSession,
  options: Flags,
  given: readonly Entry[],
  [id = '', ...typed]: readonly string[],
): Promise<number> {
  const { dictionary, env, out } = session
  const program = dictionary.program(id)
  const dryRun = options.has('--dry-run')
  const { starter, release } = await findRunnable(session, program, options.value('--release'), dryRun)
  const context = session.context(program, { tty: out.isTerminal, stdin: inputIsPiped() })
  const rewrites: Text[] = []
  let args: readonly string[] = typed
  const current: Launch = {
    session,
    program,
    release,
    options,
    context,
    checked: !options.has('--no-check'),
    get args() {
      return args
    },
    read: () => read(dictionary, { program: id, args, context }, release.releases[0] ?? release.name, release),
    rewrite(next, why) {
      args = next
      rewrites.push(why)
    },
    refuse(why, exit = 1) {
      throw new Failure(why, exit)
    },
    capture: async (words, timeoutMs) =>
      (await import('@cmddict/sdk/capture')).capture(starter, words, { env, timeoutMs }),
  }

  for (const { expand } of await loadHandlers(session, current, given)) await expand?.(current)
  if (current.checked) await guard(current)
  const watchers: Watcher[] = []
  for (const { prepare } of await loadHandlers(session, current, given)) watchers.push((await prepare?.(current)) ?? {})
  refuseLongArguments(args)

  if (dryRun) {
    for (const why of rewrites) session.notify(why)
    const line = [...starter, ...args].map(quoteWord).join(' ')
    out.write(`${out.isTerminal ? printable(line) : line}\n`)
    return 0
  }
  const instead = watchers.find((watcher) => watcher.instead)?.instead
  return instead ? instead() : endLike(await relay(starter, args, watchers))
}
