import { check, fullMessage, lastRelease, parseTarget, programIdOf, readTypedLine } from '@cmddict/core'
import { expect } from 'chai'
import { folderWith } from './support/context.ts'
import { compiled, dictionary } from './support/dictionary.ts'

describe('the dictionary', () => {
  it('compiles without a fault', () => {
    expect(compiled.faults.map(({ en }) => en).join('\n')).to.equal('')
  })

  // The examples of cmddict's own commands are run by the command-line tests, and files by those of lint.
  for (const entry of compiled.entries.filter((one) => programIdOf(one) !== 'cmddict' && one.kind !== 'option')) {
    const program = dictionary.program(programIdOf(entry))
    for (const { run, files, expect: verdicts } of entry.examples ?? []) {
      if (run === undefined || run.startsWith('cmddict ')) continue
      it(`${entry.id}: ${run}`, () => {
        const typed = run.startsWith('/')
          ? { program: program.id, args: [run], context: { tty: true, stdin: false } }
          : readTypedLine(dictionary, run)!
        const invocation = { ...typed, context: { ...typed.context, ...folderWith(files) } }
        for (const [release, verdict] of Object.entries(verdicts ?? { [lastRelease(entry, program)!]: 'accepted' })) {
          const { diagnostics, verdict: found } = check(dictionary, invocation, parseTarget(program, release))
          const reasons = diagnostics.filter(({ code }) => code !== 'open-word')
          const settled = found === 'unknown' && reasons.every((one) => one.verdict === 'accepted') ? 'accepted' : found
          expect(settled, `${release}: ${reasons.map((one) => fullMessage(one, 'en')).join(' | ')}`).to.equal(verdict)
        }
      })
    }
  }
})
