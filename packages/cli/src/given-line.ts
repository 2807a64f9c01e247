// The line that `check` and `explain` are asked about.
import { basename } from 'node:path'
import { readTypedLine, type Invocation, type Program } from '@cmddict/core'
import type { Call } from '@cmddict/sdk'

/** A whole line in one word is split as a shell would split it. */
export function givenLine({ session, flags, args: [first = '', ...args] }: Call): {
  program: Program
  invocation: Invocation
} {
  const { dictionary } = session
  const typed = args.length === 0 && /\s/.test(first) ? readTypedLine(dictionary, first) : undefined
  const program = dictionary.program(typed?.program ?? basename(first).replace(/\.(?:exe|cmd)$/i, ''))
  const tty = !flags.has('--no-tty') && typed?.context.tty !== false
  const stdin = flags.has('--stdin') || typed?.context.stdin === true
  return {
    program,
    invocation: { program: program.id, args: typed?.args ?? args, context: session.context(program, { tty, stdin }) },
  }
}
