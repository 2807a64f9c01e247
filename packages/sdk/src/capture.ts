import { Failure } from '@cmddict/core'
import { onSignals, start } from './child.ts'
import type { Starter } from './executable.ts'
import type { Captured } from './launch.ts'
import { MEGABYTE } from './text-file.ts'

export interface CaptureOptions {
  env: NodeJS.ProcessEnv
  cwd?: string
  timeoutMs?: number
  /** The most bytes to take. */
  limit?: number
}

/** How long to wait for the last output, when something that the program left running holds its streams open. */
const LINGER_MS = 1000

/** Runs a program with no input and collects its output. If it has to be stopped, so is all that it started. */
export async function capture(starter: Starter, args: readonly string[], options: CaptureOptions): Promise<Captured> {
  const { env, cwd, timeoutMs, limit = 64 * MEGABYTE } = options
  const grouped = process.platform !== 'win32'
  const { child, ended } = start(starter, args, { env, cwd, stdio: ['ignore', 'pipe', 'pipe'], detached: grouped })
  const closed = new Promise((resolve) => child.once('close', resolve))
  let failure: Failure | undefined
  const stop = (why?: Failure): void => {
    failure ??= why
    try {
      if (child.pid !== undefined) process.kill(grouped ? -child.pid : child.pid, 'SIGKILL')
    } catch {
      // It has ended already.
    }
  }
  const [name] = starter
  const late = {
    en: `${name} gave no answer in ${(timeoutMs ?? 0) / 1000} s.`,
    zh: `${name} 在 ${(timeoutMs ?? 0) / 1000} 秒内没有应答。`,
  }
  let timer = timeoutMs === undefined ? undefined : setTimeout(() => stop(new Failure(late, 124)), timeoutMs)
  const release = onSignals(['SIGINT', 'SIGTERM', 'SIGHUP'], (signal) => {
    stop()
    release()
    process.kill(process.pid, signal)
  })

  let size = 0
  const [stdout = [], stderr = []] = [child.stdout, child.stderr].map((stream) => {
    const chunks: Buffer[] = []
    stream?.on('data', (chunk: Buffer) => {
      if ((size += chunk.length) <= limit) return void chunks.push(chunk)
      const most = `${limit / MEGABYTE} MB`
      stop(
        new Failure(
          { en: `${name} printed more than the limit of ${most}.`, zh: `${name} 的输出超过了 ${most} 的上限。` },
          1,
        ),
      )
    })
    return chunks
  })
  try {
    const { exit } = await ended
    clearTimeout(timer)
    if (failure) throw failure
    await Promise.race([closed, new Promise((resolve) => (timer = setTimeout(resolve, LINGER_MS)))])
    if (failure) throw failure
    return { exit, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr) }
  } finally {
    clearTimeout(timer)
    release()
    child.stdout?.destroy()
    child.stderr?.destroy()
  }
}
