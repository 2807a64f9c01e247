import { expect } from 'chai'
import { user } from '../support/product.ts'

const row = (id, state, more) => ({
  id,
  cwd: '/src',
  kind: 'background',
  startedAt: 1,
  name: `job ${id}`,
  state,
  ...more,
})
const ROWS = [
  row('a1', 'working'),
  row('b2', 'blocked', { status: 'waiting', waitingFor: 'permission prompt', later: { field: 1 } }),
  row('c3', 'done'),
  row('d4', 'failed'),
  { cwd: '/src', kind: 'interactive', startedAt: 1, name: 'mine' },
]

/** Each call prints the next listing, and the last one repeats. Only `--all` shows a stopped session. */
function listing(listings, version = '2.1.358') {
  const me = user({ calls: '' })
  me.install(
    version,
    `const fs = require('fs'), all = ${JSON.stringify(listings)}
    const rows = all[Math.min(fs.statSync('calls').size, all.length - 1)]
    fs.appendFileSync('calls', '.')
    console.log(JSON.stringify(rows.filter((row) => row.state !== 'stopped' || args.includes('--all')), null, 3))`,
  )
  return me
}

describe('cmddict agents', () => {
  it('passes the bytes of --json on, and only warns of a row that breaks the schema', () => {
    const rows = [row('a1', 'working', { cwd: 5 })]
    const { exit, stdout, stderr } = listing([rows]).run(['agents', '--json'])
    expect([exit, stdout]).to.deep.equal([0, `${JSON.stringify(rows, null, 3)}\n`])
    expect(stderr).to.include('0.cwd')
  })

  it('filters by state, and keeps unknown fields', () => {
    const me = listing([[...ROWS, row('e5', 'stopped')]])
    expect(me.run(['agents', '--state', 'blocked, FAILED']).json).to.deep.equal([ROWS[1], ROWS[3]])
    expect(me.run(['agents', '--state=stopped', '--table']).stdout).to.match(/^ID .*\ne5 +background +stopped .*\n$/)
  })

  it('warns of a state that it has never seen, and of a folder that is missing', () => {
    const { exit, stdout, stderr } = listing([[row('a1', 'paused')]]).run(['agents', '--table', '--cwd', 'gone'])
    expect(exit).to.equal(0)
    expect(stdout).to.include('paused')
    expect(stderr).to.include('0.state').and.include('gone')
  })

  for (const [name, listings, args, exit, said, version] of [
    ['a session that finishes', [[row('a1', 'working')], [row('a1', 'done')]], ['--wait', 'a1'], 0, ''],
    ['one that is stopped', [[row('a1', 'working')], [row('a1', 'stopped')]], ['--wait', 'a1'], 3, 'stopped'],
    ['one that is removed', [[row('a1', 'working')], []], ['--wait', 'a1'], 3, 'removed'],
    ['one that failed, by name', [ROWS], ['--wait', 'job d4'], 3, 'failed'],
    ['one that is blocked', [ROWS], ['--wait', 'b2'], 4, 'permission prompt'],
    ['one that goes on', [ROWS], ['--wait', 'a1', '--wait-timeout', '0.5'], 124, 'Timed out'],
    ['a single look', [ROWS], ['--wait', 'c3', '--wait-timeout', '0'], 0, ''],
    ['an unknown id', [ROWS], ['--wait', 'zz'], 1, 'No session'],
    ['an interactive session', [ROWS], ['--wait', 'mine'], 1, 'interactive'],
    ['a shared name', [[row('a1', 'done'), row('a2', 'done', { name: 'job a1' })]], ['--wait', 'job a1'], 1, 'a1, a2'],
    ['a release without states', [[]], ['--state', 'blocked'], 1, '2.1.169', '2.1.168'],
    ['such a release, unchecked', [[]], ['--no-check', '--wait', 'a1'], 1, '2.1.169', '2.1.168'],
    ['such a target', [ROWS], ['--target', '2.1.168', '--state', 'done'], 1, '2.1.169'],
    ['a row without a state', [[row('a1')]], ['--state', 'done'], 1, '`state`'],
    ['a row of the wrong form', [[row('a1', 5)]], ['--table'], 1, '0.state'],
    ['a misspelt state', [ROWS], ['--state', 'blokced'], 2, 'Did you mean `blocked`'],
    ['a timeout that is no time', [ROWS], ['--wait', 'a1', '--wait-timeout', 'soon'], 2, 'soon'],
  ] as const) {
    it(`exits ${exit} for ${name}`, () => {
      const ran = listing(listings, version).run(['agents', ...args])
      expect(ran.exit, ran.stderr).to.equal(exit)
      expect(ran.stderr).to.include(said)
    })
  }

  it('does not take a listing that failed for the outcome of a session', () => {
    const me = user()
    me.install('2.1.358', 'console.error("disabled by policy"); process.exit(4)')
    const { exit, stderr } = me.run(['agents', '--wait', 'a1'])
    expect(exit).to.equal(1)
    expect(stderr).to.include('disabled by policy')
  })
})
