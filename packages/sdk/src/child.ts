// What every start of another program has in common.
import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process'
import { constants } from 'node:os'
import { causeOf, excerpt, Failure } from '@cmddict/core'
import type { Starter } from './executable.ts'
import { errorCode } from './text-file.ts'

/** Linux takes 128 kB in one argument, and Windows 32,767 characters in the whole line. */
const ARGUMENT_LIMIT = process.platform === 'win32' ? 32_000 : 128 * 1024 - 1

export interface Ending {
  exit: number
  signal?: NodeJS.Signals
}

export function refuseLongArguments(args: readonly string[]): void {
  const index = args.findIndex((word) => Buffer.byteLength(word) > ARGUMENT_LIMIT)
  if (index === -1) return
  const [size, after] = [Buffer.byteLength(args[index] ?? ''), excerpt(args[index - 1] ?? '')]
  throw new Failure({
    en: `The argument after \`${after}\` is too long: ${size} bytes, and the limit for one argument is ${ARGUMENT_LIMIT}. Pass it in a file or on standard input.`,
    zh: `\`${after}\` 之后的参数过长：有 ${size} 字节，而单个参数的上限是 ${ARGUMENT_LIMIT} 字节。请改用文件或标准输入传递。`,
  })
}

function cannotStart(file: string, error: unknown): Failure {
  const cause = errorCode(error) ?? causeOf(error)
  return new Failure(
    { en: `Cannot start ${file}: ${cause}`, zh: `无法启动 ${file}：${cause}` },
    cause === 'ENOENT' ? 127 : 126,
  )
}

/** Starts a program with no shell. `ended` rejects if it could not start. */
export function start(
  [file, ...lead]: Starter,
  args: readonly string[],
  options: SpawnOptions,
): { child: ChildProcess; ended: Promise<Ending> } {
  refuseLongArguments(args)
  let child: ChildProcess
  try {
    child = spawn(file, [...lead, ...args], options)
  } catch (error) {
    throw cannotStart(file, error)
  }
  const ended = new Promise<Ending>((resolve, reject) => {
    child.once('error', (error) => reject(cannotStart(file, error)))
    child.once('exit', (code, signal) =>
      resolve(signal ? { exit: 128 + constants.signals[signal], signal } : { exit: code ?? 0 }),
    )
  })
  return { child, ended }
}

/** Calls `handle` for each of the signals, until the returned function is called. */
export function onSignals(signals: readonly NodeJS.Signals[], handle: (signal: NodeJS.Signals) => void): () => void {
  for (const signal of signals) process.on(signal, handle)
  return () => {
    for (const signal of signals) process.off(signal, handle)
  }
}
