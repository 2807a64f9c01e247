import { expect } from 'chai'
import { NEWEST, play, TIMEOUT } from '../support/real.ts'

const RULES = [
  { when: 'MARK-working', reply: { hang: true } },
  { when: 'MARK-blocked', reply: { tool: 'Bash', input: { command: 'touch file' } } },
  { when: 'MARK-done', reply: { text: 'result: fine' } },
  { when: 'MARK-failed', reply: { status: 400 } },
]
const start = (state) => ['claude', '--bg', '--name', `is ${state}`, '--permission-mode', 'default', `MARK-${state}`]
const wait = (seconds = '240') => ['cmddict', 'agents', '--wait', '{id}', '--wait-timeout', seconds]

const SESSIONS = {
  ...Object.fromEntries(
    ['done', 'failed', 'blocked'].flatMap((state) => [
      [`start ${state}`, start(state)],
      [state, wait()],
    ]),
  ),
  'start working': start('working'),
  working: wait('5'),
  filtered: ['cmddict', 'agents', '--state', 'blocked,failed'],
  table: ['cmddict', 'agents', '--table'],
  json: ['cmddict', 'agents', '--json', '--all'],
}
const STOP = { stop: ['claude', 'stop', '{id}'], stopped: wait() }

// The hook and the server note that they ran, in a folder where no background session was started.
const HOOKED = {
  'other/.claude/settings.json': JSON.stringify({
    permissions: { deny: ['SendMessage'] },
    hooks: { SessionStart: [{ hooks: [{ type: 'command', command: 'touch /sandbox/other/hook-ran' }] }] },
  }),
  'other/.mcp.json': JSON.stringify({
    mcpServers: { mark: { command: 'touch', args: ['/sandbox/other/server-ran'] } },
  }),
}
const elsewhere = (...line) => ({ line, cwd: '/sandbox/other' })

describe('agents and list-agents on real releases', function () {
  this.timeout(TIMEOUT)

  for (const version of [NEWEST, '2.1.204']) {
    describe(`live sessions on ${version}`, () => {
      let ran
      before(async () => {
        const steps = { ...SESSIONS, peers: elsewhere('cmddict', '/peers', '--json'), ...STOP }
        ran = await play(version, { steps, rules: RULES, files: HOOKED })
      })

      for (const [state, exit] of Object.entries({ done: 0, failed: 3, blocked: 4, working: 124, stopped: 3 })) {
        it(`--wait exits ${exit} for one that is ${state}`, () =>
          expect(ran[state].exit, ran[state].stderr).to.equal(exit))
      }

      it('lists, filters and tabulates them, and finds no fault in a row', () => {
        const states = ({ stdout }) => JSON.parse(stdout).map(({ name, state }) => `${name}: ${state}`)
        expect(states(ran.json)).to.have.members(
          ['done', 'failed', 'blocked', 'working'].map((one) => `is ${one}: ${one}`),
        )
        expect(states(ran.filtered)).to.have.members(['is blocked: blocked', 'is failed: failed'])
        expect(ran.table.stdout).to.match(/blocked +waiting \(permission prompt\) .* is blocked +\/sandbox\/work/)
        expect(ran.json.stderr + ran.filtered.stderr).to.equal('')
      })

      it(version === NEWEST ? 'lists them as peers' : 'says that the release cannot list peers', () => {
        if (version !== NEWEST) return expect(ran.peers).to.include({ exit: 1, stdout: '' })
        const { groups, settings } = JSON.parse(ran.peers.stdout)
        const peers = groups.local.agents.map(({ name, status, cwd }) => `${name} ${status} ${cwd}`)
        expect(peers).to.include('is blocked waiting /sandbox/work').and.have.length(4)
        expect(groups.subagents.available).to.equal(false)
        expect(settings[0]).to.include({ value: 'SendMessage', file: '/sandbox/other/.claude/settings.json' })
      })
    })
  }

  it('lists peers without a hook, a server, a saved session or a model call', async () => {
    const traces = elsewhere('sh', '-c', 'ls; find ~/.claude -path "*/projects/*.jsonl"')
    const ran = await play(NEWEST, {
      files: HOOKED,
      steps: {
        ours: elsewhere('cmddict', 'list-agents'),
        afterOurs: traces,
        unavailable: elsewhere('cmddict', '-p', '/peers', '--disable-slash-commands'),
        plain: elsewhere('claude', '-p', '/list-agents'),
        afterPlain: traces,
      },
    })
    expect(ran.ours, ran.ours.stderr).to.deep.include({ exit: 0, requests: [] })
    expect(ran.ours.stdout).to.include('No other Claude session').and.not.include('This session')
    expect(ran.afterOurs.stdout).to.equal('')
    expect(ran.afterPlain.stdout).to.include('hook-ran').and.include('.jsonl')
    expect(ran.unavailable).to.deep.include({ exit: 1, requests: [] })
  })

  it('refuses what 2.1.168 cannot answer, and passes on what it can', async () => {
    const ran = await play('2.1.168', {
      steps: {
        json: ['cmddict', 'agents', '--json'],
        plain: ['claude', 'agents', '--json'],
        state: ['cmddict', 'agents', '--state', 'blocked'],
        peers: ['cmddict', 'peers'],
      },
    })
    expect(ran.json).to.deep.equal({ ...ran.plain, exit: 0 })
    for (const { exit, stdout, requests } of [ran.state, ran.peers])
      expect([exit, stdout, requests]).to.deep.equal([1, '', []])
  })
})
