import { expect } from 'chai'
import { user } from '../support/product.ts'

const ALL = ['--', 'claude', 'agents', '--json', '--all']

describe('cmddict check', () => {
  const me = user()

  it('says which release a file for --agents needs', () => {
    const { exit, stdout } = me.run('check --target 2.1.280 -- claude -p --agents ./agents.json Review'.split(' '))
    expect([exit, stdout.includes('2.1.281')]).to.eql([1, true])
    expect(stdout).to.include('No known release accepts this line. On the newest:')
  })

  it('gives the fixed JSON', () => {
    const { exit, json } = me.run(['check', '--target', '2.1.168', '--json', ...ALL])
    expect(exit).to.equal(1)
    expect(json).to.include({ verdict: 'rejected', target: '2.1.168', requires: '>=2.1.169' })
    expect(json.diagnostics[0]).to.include({
      code: 'unknown-flag',
      severity: 'error',
      token: '--all',
      entry: 'claude agents --all',
      releases: '2.1.168',
    })
  })

  for (const [target, verdict] of [
    ['v2.1.205', 'accepted'],
    ['2.1.205 (Claude Code)', 'accepted'],
    ['2.1', 'rejected'],
    ['2.1.171', 'accepted'],
    ['9.0.0', 'accepted'],
  ]) {
    it(`takes the target ${target}`, () =>
      expect(me.run(['check', '--target', target, '--json', ...ALL]).json.verdict).to.equal(verdict))
  }

  it('takes a line with no --, or as one word', () => {
    expect(me.run(['check', 'claude', 'agents', '--json']).exit).to.equal(0)
    expect(me.run(['check', 'claude agents | cat']).exit).to.equal(1)
  })

  it("counts the project's settings", () => {
    const line = ['check', '--', 'claude', '-p', 'hi', '--output-format', 'stream-json']
    expect([me, user({ '.claude/settings.json': '{"verbose":true}' })].map((one) => one.run(line).exit)).to.eql([1, 0])
  })

  it('never lets a control character or a colour reach a pipe', () => {
    const { stdout } = me.run(['explain', '--', 'claude', '--x\u001b[2J', 'a\u009b\u0007'])
    expect(['\u001b', '\u009b', '\u0007'].filter((one) => stdout.includes(one))).to.eql([])
    expect(stdout).to.include('\\u001b')
  })

  for (const [args, cause] of [
    [['check'], /needs <line>/],
    [['check', '--', 'git', 'log'], /no dictionary for `git`/],
    [['check', '--target', 'soon', ...ALL], /--target: "soon" is not a target/],
    [['check', '--target', 'installed', ...ALL], /not installed/],
    [['check', '--jsno', ...ALL], /Did you mean `--json`/],
    [['chekc'], /Did you mean `check`/],
    [['write a poem'], /not a command/],
    [['list', '--kind', 'flags'], /Did you mean `flag`/],
    [['list', '--lang', 'fr'], /does not speak/],
    [['list', '--dry-run'], /--dry-run/],
  ] as const) {
    it(`exits 2 for ${args.join(' ')}`, () => {
      const { exit, stdout, stderr } = me.run([...args])
      expect([exit, stdout]).to.eql([2, ''])
      expect(stderr).to.match(cause)
    })
  }
})

describe('explain, list and search', () => {
  const me = user()

  it('explains each word', () => {
    const { words } = me.run(['explain', '--json', '--', 'claude', '-p', '--model', 'opus', '--', '/peers']).json
    expect(words.map(({ role }) => role)).to.eql(['program', 'flag', 'flag', 'value', 'separator', 'slash'])
  })

  it('lists what the target has', () => {
    const [before, after] = ['2.1.168', '2.1.169'].map(
      (target) => me.run(['list', '--kind', 'flag', '--target', target, '--json']).json,
    )
    expect(before.map(({ id }) => id))
      .to.include('claude agents --json')
      .and.not.include('claude agents --all')
    expect(after.find(({ id }) => id === 'claude agents --all')).to.deep.include({
      kind: 'flag',
      names: ['--all'],
      parent: 'claude agents',
      since: '2.1.169',
    })
  })

  for (const words of [['json', 'schema'], ['--json-schema'], ['结构化输出']]) {
    it(`finds ${words.join(' ')}`, () => {
      expect(
        me
          .run(['search', '--json', ...words])
          .json.slice(0, 3)
          .map(({ id }) => id),
      ).to.include('claude --json-schema')
    })
  }
})

describe('help', () => {
  const help = (target) => user().run(['agents', '--help', '--target', target]).stdout

  it('follows the target', () => {
    expect(help('2.1.168'))
      .to.include('--json')
      .and.not.match(/--all\b/)
    expect(help('2.1.169')).to.match(/--all\b/)
  })

  it('says which release brings a command', () => {
    expect(user().run(['ultrareview', '--help', '--target', '2.1.119']).stdout).to.include('2.1.120')
  })

  it('is the same by flag and by command', () => {
    const [byFlag, byCommand] = [
      ['check', '--help'],
      ['help', 'check'],
    ].map((args) => user().run(args).stdout)
    expect(byFlag).to.include('--no-tty').and.equal(byCommand)
  })
})
