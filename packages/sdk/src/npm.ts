import { execFile } from 'node:child_process'
import { constants } from 'node:os'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { causeOf, Failure, type Text } from '@cmddict/core'
import { onSignals } from './child.ts'

/** Runs the user's own npm, so that their registry and proxy apply, and gives what it printed. */
export async function npm(args: string[], failed: Text): Promise<string> {
  // On Windows `npm` is a batch file, which only a shell can start, so Node runs the script behind it.
  const [file, ...lead]: [string, ...string[]] =
    process.platform === 'win32'
      ? [process.execPath, join(dirname(process.execPath), 'node_modules/npm/bin/npm-cli.js')]
      : ['npm']
  // An interruption becomes a failure once npm has gone, so that the caller can remove what it left.
  let interruption: NodeJS.Signals | undefined
  const release = onSignals(['SIGINT', 'SIGTERM', 'SIGHUP'], (signal) => {
    interruption = signal
    running.child.kill('SIGKILL')
  })
  const running = promisify(execFile)(file, [...lead, ...args], { maxBuffer: 2 ** 26 })
  try {
    return (await running).stdout
  } catch (error) {
    const said = causeOf(error).match(/(?<=^npm (?:error|ERR!) ).+/gm)
    const cause = interruption ?? said?.slice(0, 2).join('; ') ?? causeOf(error)
    const exit = interruption && 128 + constants.signals[interruption]
    throw new Failure({ en: `${failed.en}: ${cause}`, zh: `${failed.zh}：${cause}` }, exit)
  } finally {
    release()
  }
}
