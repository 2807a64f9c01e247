// Runs a program in cmddict's place: its streams, its signals and its exit are the user's.
import { spawn } from 'node:child_process'
import type { Readable } from 'node:stream'
import { onSignals, start, type Ending } from './child.ts'
import type { Starter } from './executable.ts'
import type { Watcher } from './launch.ts'
import { isTerminal } from './streams.ts'
import { errorCode } from './text-file.ts'

const FROM_KEYBOARD: readonly NodeJS.Signals[] = ['SIGINT', 'SIGQUIT']
const SIGNALS: readonly NodeJS.Signals[] =
  process.platform === 'win32' ? ['SIGINT', 'SIGTERM'] : [...FROM_KEYBOARD, 'SIGTERM', 'SIGHUP', 'SIGUSR1', 'SIGUSR2']

/**
 * No handler runs when cmddict is killed outright. So a second process waits on a pipe, and stops the program if the
 * pipe closes without a word. Its script is fixed, and is given nothing but a number.
 */
function guardAgainstOrphan(pid: number | undefined): () => void {
  if (pid === undefined || process.platform === 'win32') return () => {}
  const script = 'read -r _ || kill "$0"'
  const guard = spawn('/bin/sh', ['-c', script, String(pid)], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    env: {},
  })
  guard.on('error', () => {}).unref()
  return () => void guard.stdin?.on('error', () => {}).end('\n')
}

/** Whether the reader stayed to the end. If not, the program's output is closed, as a pipe's would be. */
async function passOutput(source: Readable, watchers: readonly Watcher[]): Promise<boolean> {
  const { pipeline } = await import('node:stream/promises')
  async function* asBytes(chunks: AsyncIterable<Buffer | string>): AsyncIterable<Buffer> {
    for await (const chunk of chunks) yield typeof chunk === 'string' ? Buffer.from(chunk) : chunk
  }
  const watched = watchers.reduce<AsyncIterable<Buffer>>(
    (chunks, { output }) => (output ? asBytes(output(chunks)) : chunks),
    source,
  )
  try {
    await pipeline(watched, process.stdout, { end: false })
    return true
  } catch (error) {
    if (errorCode(error) === 'EPIPE') return false
    throw error
  } finally {
    source.destroy()
  }
}

export async function relay(starter: Starter, args: readonly string[], watchers: readonly Watcher[]): Promise<Ending> {
  const watching = watchers.some(({ output }) => output)
  // A terminal sends Ctrl-C to the program itself, and a second one often means "stop at once".
  const release = onSignals(SIGNALS, (signal) => {
    if (!FROM_KEYBOARD.includes(signal) || ![0, 1, 2].some(isTerminal)) child.kill(signal)
  })
  const { child, ended } = start(starter, args, { stdio: ['inherit', watching ? 'pipe' : 'inherit', 'inherit'] })
  const dismiss = guardAgainstOrphan(child.pid)
  try {
    const passing = child.stdout ? passOutput(child.stdout, watchers) : Promise.resolve(true)
    const [ending, whole] = await Promise.all([ended.finally(dismiss).finally(release), passing])
    if (ending.signal || !whole) return ending
    let { exit } = ending
    for (const { finish } of watchers) exit = (await finish?.(exit)) ?? exit
    return { exit }
  } catch (error) {
    child.kill()
    await ended.catch(() => {})
    throw error
  }
}
