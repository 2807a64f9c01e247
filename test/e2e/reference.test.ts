import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'chai'
import { KILN_PROJECT } from '../support/kiln.ts'
import { user } from '../support/product.ts'

describe('show', () => {
  const me = user(KILN_PROJECT)

  for (const [id, ...term] of [
    ['claude --json-schema', '--json-schema'],
    ['claude agents --json', 'agents --json'],
    ['claude /list-agents', 'peers'],
    ['claude mcp add', 'claude', 'mcp', 'add'],
    ['claude --version', '--', '--version'],
    ['cmddict check', 'check'],
    ['kiln fire --heat', 'kiln fire --heat'],
  ]) {
    it(`finds ${id} by ${term.join(' ')}`, () => expect(me.run(['show', '--json', ...term]).json.id).to.equal(id))
  }

  it('says which release brings what the target lacks', () => {
    const { exit, stdout } = me.run(['show', 'agents --all', '--target', '2.1.168'])
    expect([exit, stdout.includes('needs Claude Code 2.1.169')]).to.eql([0, true])
    expect(me.run(['show', 'agents --all', '--target', '2.1.168', '--json']).json).to.include({
      available: false,
      since: '2.1.169',
    })
  })

  it('exits 2 for a term that names nothing', () => {
    const { exit, stdout, stderr } = me.run(['show', '--jsn-schema'])
    expect([exit, stdout]).to.eql([2, ''])
    expect(stderr).to.include('Did you mean `--json-schema`?')
  })
})

describe('help', () => {
  for (const lang of ['en', 'zh']) {
    it(`has a flag from the release that brings it, in ${lang}`, () => {
      const help = (target) => user().run(['agents', '--help', '--target', target, '--lang', lang]).stdout
      expect(help('2.1.168'))
        .to.include('--json')
        .and.not.match(/--all\b/)
      expect(help('2.1.169')).to.match(/--all\b/)
    })
  }

  for (const [command, release] of [
    ['ultrareview', '2.1.120'],
    ['list-agents', '2.1.224'],
  ]) {
    it(`says which release brings ${command}`, () => {
      expect(user().run([command, '--help', '--target', '2.1.100']).stdout).to.include(`needs Claude Code ${release}`)
    })
  }
})

describe('history and diff', () => {
  const me = user()

  it('date the changes of a flag', () => {
    expect(me.run(['history', '--', '--json-schema']).stdout)
      .to.include('2.0.45  2025-11-18')
      .and.include('2.1.205')
    const [first] = me.run(['history', '--json-schema', '--format', 'json']).json.changes
    expect(first).to.include({ release: '2.0.45', type: 'added', evidence: 'observed', breaking: false })
  })

  it('show what one release adds', () => {
    const added = me
      .run(['diff', 'v2.1.168', '2.1.169', '--json'])
      .json.added.map(({ entry, subject }) => `${entry}: ${subject}`)
    expect(added).to.include.members([
      'claude agents --all: --all',
      'claude agents --json: id',
      'claude agents --json: state',
    ])
  })

  it('put what breaks first, from the installed release', () => {
    const other = user()
    other.install('2.1.204')
    const { stdout } = other.run(['diff', 'installed', '2.1.205', '--format', 'markdown'])
    expect(stdout).to.match(/^# Claude Code 2\.1\.204 [^#]*## Breaking\n[^#]*--json-schema/)
  })

  it('refuse a range for a release', () => {
    expect(me.run(['diff', '2.0', '2.1.169']))
      .to.include({ exit: 2 })
      .and.property('stderr')
      .include('is a range')
  })
})

describe('docs', () => {
  const write = (me, ...more) => me.run(['docs', '--format', 'man', '--out', 'out', ...more])
  const page = (me, name) => join(me.cwd, 'out/man1', name)

  it('removes its own stale pages, and nothing of the user', () => {
    const me = user({ ...KILN_PROJECT, 'out/man1/mine.1': 'mine' })
    expect(write(me).exit).to.equal(0)
    writeFileSync(page(me, 'claude-agents.1'), 'edited')
    expect(write(me, '--target', '2.0.45').exit).to.equal(0)
    const names = readdirSync(page(me, ''))
    expect(names)
      .to.include.members(['claude.1', 'cmddict.1', 'kiln-fire.1', 'mine.1'])
      .and.not.include('claude-ultrareview.1')
    expect(readFileSync(page(me, 'claude-agents.1'), 'utf8')).to.equal('edited')
  })

  const obstacles = {
    'a file of the user': (me) => me.write({ 'out/man1/claude.1': 'mine' }),
    'a page that was edited': (me) => (write(me), me.write({ 'out/man1/claude.1': 'mine' })),
    'a link': (me) => (me.write({ 'out/man1/real': 'mine' }), symlinkSync('real', page(me, 'claude.1'))),
  }
  for (const [name, arrange] of Object.entries(obstacles)) {
    it(`writes nothing if ${name} is in the way`, () => {
      const me = user()
      arrange(me)
      const before = readdirSync(page(me, ''))
      expect(write(me, '--target', '2.0.45'))
        .to.include({ exit: 2 })
        .and.property('stderr')
        .include('man1/claude.1')
      expect([readFileSync(page(me, 'claude.1'), 'utf8'), readdirSync(page(me, ''))]).to.eql(['mine', before])
    })
  }

  it('names the cause if the folder is a file, or is not given', () => {
    const me = user({ out: 'mine' })
    expect(write(me)).to.include({ exit: 2 }).and.property('stderr').include('Cannot write to')
    expect(me.run(['docs', '--format', 'markdown', '--out', '']).exit).to.equal(2)
    expect(existsSync(join(me.cwd, 'README.md'))).to.equal(false)
  })
})

describe('man', () => {
  it('hands the page to man, and leaves no file behind', () => {
    const me = user()
    me.install('', 'console.log(args[0]); console.log(require("fs").readFileSync(args[0], "utf8"))', 'man')
    const [file, ...page] = me.run(['man', 'mcp', 'add']).stdout.split('\n')
    expect(page.join('\n')).to.include(String.raw`.TH "CLAUDE\-MCP\-ADD" 1`)
    expect(existsSync(file)).to.equal(false)
  })

  it('prints text where there is no man', () => {
    const { exit, stdout, stderr } = user().run(['man', 'agents'], { env: { PATH: '' } })
    expect([exit, stdout.startsWith('claude agents'), stderr.includes('no `man`')]).to.eql([0, true, true])
  })
})

describe('completion', () => {
  const me = user()
  me.install('2.1.168')
  const offered = (line: string) =>
    me
      .run(['__complete', '--', ...line.split(' ')], { env: { CMDDICT_TARGET: 'latest' } })
      .stdout.split('\n')
      .slice(1, -1)
      .map((one) => one.split('\t')[0])

  for (const [line, words] of [
    ['claude agents --al', ['--allow-dangerously-skip-permissions']],
    ['claude agents --ta', []],
    ['claude -p mc', []],
    ['cmddict agents --ta', ['--table', '--target']],
    ['cmddict -p --schema', ['--schema-file']],
    ['cmddict check -- cl', ['claude']],
    ['cmddict check -- claude ultrareview --', ['--json', '--timeout']],
    ['cmddict show agents --cw', ['--cwd']],
    ['cmddict diff 2.1.168 la', ['latest']],
    ['cmddict _', []],
  ] as const) {
    it(`offers what the installed release has after "${line}"`, () => {
      expect(offered(line).filter((word) => word !== '--help')).to.eql(words)
    })
  }
})
