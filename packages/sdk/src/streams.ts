// The standard streams. Node's own stream objects are slow to set up, so they are left alone unless on a terminal.
import { fstatSync, statSync, writeSync, type Stats } from 'node:fs'
import { errorCode } from './text-file.ts'

function statOf(descriptor: number): Stats | undefined {
  try {
    return fstatSync(descriptor)
  } catch {
    return undefined
  }
}

export function isTerminal(descriptor: number): boolean {
  const stat = statOf(descriptor)
  if (process.platform !== 'win32' && (!stat?.isCharacterDevice() || stat.rdev === statSync('/dev/null').rdev))
    return false
  return process.getBuiltinModule('node:tty').isatty(descriptor)
}

/** Whether anything can come in on standard input, other than from a keyboard. */
export function inputIsPiped(): boolean {
  return statOf(0)?.isCharacterDevice() === false
}

/** Writes all of a text before it returns. Once the reader has gone, the rest is dropped. */
export function writeAll(descriptor: number, text: string): void {
  const bytes = Buffer.from(text)
  for (let done = 0; done < bytes.length;) {
    try {
      done += writeSync(descriptor, bytes, done)
    } catch (error) {
      if (errorCode(error) === 'EPIPE') return
      if (errorCode(error) !== 'EAGAIN') throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2)
    }
  }
}
