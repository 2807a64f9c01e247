import { check, parseTarget } from '@cmddict/core'
import { conductOf, tally, type Trial } from '@cmddict/probe/differential'
import { generateLines } from '@cmddict/probe/differential-lines'
import { expect } from 'chai'
import { folderWith } from '../../../test/support/context.ts'
import { claude, dictionary } from '../../../test/support/dictionary.ts'

describe('the differential test', () => {
  const linesOf = (seed) => generateLines(dictionary, '2.1.358', seed, 200)

  it('makes the same lines from the same seed, and others from another', () => {
    expect(linesOf('a')).to.eql(linesOf('a')).and.not.to.eql(linesOf('b'))
  })

  it('makes good lines and bad ones, with many kinds of fault', () => {
    const target = parseTarget(claude, '2.1.358')
    const reports = linesOf('a').map(({ args, files }) =>
      check(
        dictionary,
        { program: 'claude', args, context: { ...folderWith(files), tty: false, stdin: false } },
        target,
      ),
    )
    expect(reports.filter(({ verdict }) => verdict === 'rejected').length).to.be.within(40, 140)
    expect(new Set(reports.flatMap(({ diagnostics }) => diagnostics.map(({ code }) => code))).size).to.be.above(15)
  })

  const endings = [
    [{ asked: true, exit: null, output: '' }, 'started'],
    [{ asked: false, exit: 0, output: 'Usage: claude' }, 'started'],
    [{ asked: false, exit: 1, output: 'Error: --tmux requires --worktree' }, 'refused'],
    [{ asked: false, exit: 1, output: "error: unknown option '--login'" }, 'refused'],
    [{ asked: false, exit: 1, output: 'Error: You must be logged in to use Remote Control.' }, 'wants-account'],
    [{ asked: false, exit: 1, output: 'No conversation found with session ID: 1' }, 'wants-something'],
    [{ asked: false, exit: 0, output: '' }, 'silent'],
    [{ asked: false, exit: null, output: '' }, 'silent'],
  ] as const
  for (const [ending, conduct] of endings) {
    it(`takes ${JSON.stringify(ending)} for ${conduct}`, () => {
      expect(conductOf(ending)).to.equal(conduct)
    })
  }

  it('counts unknown as a miss, and a misread line as one that starts', () => {
    const pairs = [
      'misread started',
      'rejected refused',
      'unknown started',
      'misread refused',
      'rejected started',
      'accepted silent',
    ]
    const trials = pairs
      .map((pair) => pair.split(' '))
      .map(([verdict, conduct]) => ({ report: { verdict }, conduct }) as Trial)
    expect(tally(trials)).to.eql({ counted: trials.slice(0, 5), missed: trials.slice(2, 5), falseErrors: [trials[4]] })
  })
})
