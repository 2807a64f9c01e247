// What can go wrong around cmddict. Each ends cleanly, with no stack trace.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { expect } from 'chai'
import { BIN, user } from '../support/product.ts'

const CHECK = ['check', '--json', '--', 'claude', '-p', 'hi']

const inShell = (me, line: string) =>
  spawnSync('/bin/sh', ['-c', line, BIN], { cwd: me.cwd, env: me.env, encoding: 'utf8' })
const script = (me, body: string, folder = 'bin') =>
  writeFileSync(join(me.home, folder, 'claude'), `#!/bin/sh\n${body}\n`, { mode: 0o755 })

describe('mishaps', () => {
  it('a closed pipe', () => {
    expect(inShell(user(), '"$0" list --json | head -c 1')).to.include({ stdout: '[', stderr: '' })
  })

  it('a full disk', function () {
    if (!existsSync('/dev/full')) this.skip()
    const { status, stderr } = inShell(user(), '"$0" list > /dev/full')
    expect(status).to.equal(2)
    expect(stderr).to.match(/^cmddict: +error +Cannot write the output: ENOSPC[^\n]*\n$/)
  })

  it('a home that cannot be written', () => {
    const me = user({ file: '' })
    const env = { HOME: join(me.cwd, 'file'), CMDDICT_CACHE_DIR: '' }
    expect(me.run(CHECK, { env })).to.include({ exit: 0, stderr: '' })
    expect(me.run(['plugins', 'link', '.'], { env }).stderr).to.include('Cannot write to')
  })

  it('a corrupt cache', () => {
    const me = user()
    const env = { CMDDICT_CACHE_DIR: join(me.home, 'cache') }
    const { stdout } = me.run(CHECK, { env })
    const files = readdirSync(env.CMDDICT_CACHE_DIR, { recursive: true, encoding: 'utf8' }).map((name) =>
      join(env.CMDDICT_CACHE_DIR, name),
    )
    const caches = files.filter((file) => statSync(file).isFile())
    expect(caches).not.to.eql([])
    for (const damage of [
      (bytes) => bytes.fill(0xab, bytes.length >> 1),
      (bytes) => bytes.subarray(0, 500),
      () => '',
    ]) {
      for (const file of caches) writeFileSync(file, damage(readFileSync(file)))
      expect(me.run(CHECK, { env })).to.include({ exit: 0, stdout, stderr: '' })
    }
  })

  for (const [name, body] of [
    ['hangs', 'sleep 100'],
    ['prints nonsense', 'echo what'],
    ['never stops printing', 'cat /dev/zero'],
  ]) {
    it(`a claude that ${name}`, () => {
      const me = user()
      script(me, body)
      const { json, stderr } = me.run(CHECK)
      expect(json).to.include({ verdict: 'accepted', targetSource: 'dictionary' })
      expect(stderr).to.include('did not say which release it is')
    })
  }

  it('a claude that is cmddict under another name', () => {
    const me = user()
    symlinkSync(BIN, join(me.home, 'bin/claude'))
    const { exit, stderr } = me.run(['-p', 'hi'])
    expect([exit, stderr.includes('is cmddict itself')]).to.eql([127, true])
  })

  it('a claude that wraps cmddict, with the real one further along PATH', () => {
    const me = user()
    script(me, `exec "${BIN}" run -- claude "$@"`)
    script(me, 'echo "2.1.358 real $*"', 'node')
    expect(inShell(me, 'claude -p hi').stdout).to.equal('2.1.358 real -p hi\n')
  })

  it('Ctrl-C while the program is asked for its version', async () => {
    const me = user()
    script(me, 'echo $$ > asked; exec sleep 100')
    const child = spawn(process.execPath, [BIN, ...CHECK], { cwd: me.cwd, env: me.env })
    const said = child.stderr.toArray()
    while (!existsSync(join(me.cwd, 'asked'))) await pause(20)
    await pause(200)
    child.kill('SIGINT')
    expect([await once(child, 'exit'), await said]).to.eql([[null, 'SIGINT'], []])
  })

  it('a JSON value nested without end', () => {
    const { exit, stdout, stderr } = user().run([
      'check',
      '--',
      'claude',
      '-p',
      'hi',
      '--json-schema',
      `${'{"not":'.repeat(15_000)}{}${'}'.repeat(15_000)}`,
    ])
    expect([exit === 2, /nested deeper than the limit/.test(stdout + stderr)]).to.eql([true, true])
  })
})
