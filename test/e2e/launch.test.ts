import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as pause } from 'node:timers/promises'
import { expect } from 'chai'
import { BIN, user } from '../support/product.ts'

const RUN = ['run', '--', 'claude']

function withClaude(version = '2.1.358', body?: string) {
  const me = user()
  me.install(version, body)
  return me
}

async function started(me, args: string[]) {
  const child = spawn(process.execPath, [BIN, ...args], { cwd: me.cwd, env: me.env })
  const [first] = await once(child.stdout, 'data')
  return { child, pid: Number(String(first)) }
}

describe('cmddict run', () => {
  it('passes the arguments exactly, with no shell', () => {
    const args = ['-p', '--append-system-prompt', '--dry-run', '--model=', '--', '$(touch x) `y` "中"\n* --no-check']
    expect(withClaude().run([...RUN, ...args]).json).to.eql(args)
  })

  it('passes the streams and the exit code', () => {
    const me = withClaude('2.1.358', "process.stdin.pipe(process.stdout); console.error('said'); process.exitCode = 7")
    expect(me.run([...RUN, '-p'], { input: 'in\r\n\0' })).to.include({ exit: 7, stdout: 'in\r\n\0', stderr: 'said\n' })
  })

  for (const [args, passed] of [
    [
      ['-p', 'hi', '--no-check'],
      ['-p', 'hi'],
    ],
    [
      ['--target', '2.1.358', '-pc', 'hi'],
      ['-pc', 'hi'],
    ],
    [
      ['print', 'hi', '--lang', 'en'],
      ['--print', 'hi'],
    ],
    [
      ['agents', '--json', '--target=2.1.358'],
      ['agents', '--json'],
    ],
    [
      [...RUN, 'agents', '--help'],
      ['agents', '--help'],
    ],
    [['run', '--no-check', '--', 'claude', '--bogus'], ['--bogus']],
  ]) {
    it(`launches ${args.join(' ')}`, () =>
      expect(withClaude('2.1.358', 'console.log(JSON.stringify([{ args }]))').run(args).json[0].args).to.eql(passed))
  }

  for (const [version, args, says] of [
    ['2.1.168', [...RUN, 'agents', '--json', '--all'], "unknown option '--all'"],
    ['2.1.358', ['agents', '--json', '--all', '--target', '2.1.168'], '2.1.169'],
    ['2.1.119', [...RUN, 'ultrareview', '1'], '2.1.120'],
    ['2.1.204', ['-p', 'hi', '--json-schema', '{"type":"objekt"}'], 'schema'],
    ['9.0.0', [...RUN, 'config', 'list'], 'removed'],
  ] as const) {
    it(`does not start ${args.join(' ')} on ${version}`, () => {
      const { exit, stdout, stderr } = withClaude(version).run([...args])
      expect([exit, stdout]).to.eql([1, ''])
      expect(stderr).to.include(says)
    })
  }

  it('warns of a lesser misreading, and leaves a newer release to do its own rejecting', () => {
    for (const { json, stderr } of [
      withClaude().run([...RUN, '-p', 'one', 'two']),
      withClaude('9.0.0').run([...RUN, '-p', 'one', '--mcp-debug']),
    ]) {
      expect(json).to.have.length(3)
      expect(stderr).to.include('warning')
    }
  })

  it('prints what would run', () => {
    const me = withClaude()
    expect(me.run(['--dry-run', '-p', "it's"]).stdout).to.equal(`${me.home}/bin/claude -p 'it'\\''s'\n`)
  })

  it('exits 127 with no Claude Code, and says how to get one', () => {
    for (const env of [{}, { CMDDICT_CLAUDE_BIN: '/nowhere/claude' }]) {
      const { exit, stderr } = user().run([...RUN, '-p', 'hi'], { env })
      expect([exit, stderr.includes('npm install')]).to.eql([127, true])
    }
  })

  it('refuses a value that is too long for one argument', () => {
    const me = withClaude()
    me.write({ 's.json': JSON.stringify({ type: 'object', description: 'x'.repeat(200_000) }) })
    const { exit, stdout, stderr } = me.run(['-p', 'hi', '--schema-file', 's.json'])
    expect([exit === 0, stdout, stderr.includes('too long')]).to.eql([false, '', true])
  })

  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    it(`hands ${signal} to the program`, async () => {
      const body = `process.on('${signal}', () => process.exit(42)); console.log(String(process.pid)); setTimeout(() => {}, 60000)`
      const { child } = await started(withClaude('2.1.358', body), [...RUN, '-p', 'hi'])
      child.kill(signal)
      expect(await once(child, 'exit')).to.eql([42, null])
    })
  }

  it('ends by the signal that ended the program', () => {
    expect(withClaude('2.1.358', "process.kill(process.pid, 'SIGTERM')").run([...RUN, '-p', 'hi']).signal).to.equal(
      'SIGTERM',
    )
  })

  it('leaves no orphan when it is killed outright', async () => {
    const body =
      "process.on('SIGTERM', () => { console.log('stopped'); process.exit() }); console.log(String(process.pid)); setTimeout(() => {}, 60000)"
    const { child } = await started(withClaude('2.1.358', body), [...RUN, '-p', 'hi'])
    await pause(1000)
    child.kill('SIGKILL')
    expect(String(await once(child.stdout, 'data'))).to.equal('stopped\n')
  })
})
