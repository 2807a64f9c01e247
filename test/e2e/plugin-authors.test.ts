import { spawnSync } from 'node:child_process'
import { readFileSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'chai'
import { user } from '../support/product.ts'

function scaffolded() {
  const me = user()
  expect(me.run(['plugins', 'new', 'hello']).exit).to.equal(0)
  const edit = (file, from, to) =>
    me.write({ [`hello/${file}`]: readFileSync(join(me.cwd, 'hello', file), 'utf8').replace(from, to) })
  return { ...me, edit }
}

describe('a scaffolded plugin', () => {
  let me
  before(() => {
    me = scaffolded()
    symlinkSync(join(me.cwd, 'hello/example/program.js'), join(me.home, 'bin/hello'))
    expect(me.run(['plugins', 'install', 'hello'])).to.include({ exit: 0 })
  })

  it('passes its own test', () => {
    expect(spawnSync(process.execPath, ['--test'], { cwd: join(me.cwd, 'hello'), env: me.env }).status).to.equal(0)
  })

  it('reaches help, show and check', () => {
    expect(me.run(['--help']).stdout).to.include('hello')
    expect(me.run(['hello', '--help']).stdout)
      .to.include('--times')
      .and.include('--shout')
    expect(me.run(['show', 'hello --times']).stdout).to.include('1.1.0')
    expect(me.run(['check', '--json', '--', 'hello', '--times', '2']).json).to.include({
      verdict: 'accepted',
      target: '1.1.0',
      requires: '>=1.1.0',
    })
  })

  it('takes part in a launch', () => {
    expect(me.run(['hello', 'you', '--shout', '--times', '2'])).to.include({
      exit: 0,
      stdout: 'HELLO, YOU\nHELLO, YOU\n',
    })
  })

  it("gates a launch on its program's release", () => {
    const CMDDICT_HELLO_BIN = me.install('1.0.0', undefined, 'old-hello')
    const { exit, stdout, stderr } = me.run(['hello', '--times', '2'], { env: { CMDDICT_HELLO_BIN } })
    expect([exit, stdout, stderr.includes('needs hello 1.1.0')]).to.eql([1, '', true])
  })

  it('still opens after an upgrade of cmddict', () => {
    me.write({
      '../.local/share/cmddict/plugins/cmddict-plugin-hello/plugin.json':
        '{"format":1,"type":"installed","root":"node_modules/cmddict-plugin-hello","compiledBy":"older"}',
    })
    expect(me.run(['hello', '--shout'])).to.include({ stdout: 'HELLO, WORLD\n', stderr: '' })
  })

  it('is gone after uninstall', () => {
    expect([me.run(['plugins', 'uninstall', 'hello']).exit, me.run(['hello']).exit]).to.eql([0, 2])
  })
})

describe('other plugins', () => {
  it('may hold entries alone', () => {
    const me = scaffolded()
    me.edit('package.json', /,\s+"oclif".*/, '')
    rmSync(join(me.cwd, 'hello/handler.js'))
    me.run(['plugins', 'link', 'hello'])
    expect(me.run(['check', '--target', '1.0.0', '--', 'hello', '--times', '2'])).to.include({ exit: 1, stderr: '' })
  })

  for (const [file, from, to, cause] of [
    ['package.json', '"api": 1', '"api": 9', /plugin API 9/],
    ['dictionary/program.yaml', 'evidence: docs', '', /program\.yaml:\d+: .*evidence/],
    ['handler.js', 'export function', 'export export function', /export/],
  ] as const) {
    it(`is not installed, and is named and skipped, with a broken ${file}`, () => {
      const me = scaffolded()
      me.install('2.1.358')
      me.install('1.1.0', undefined, 'hello')
      me.run(['plugins', 'link', 'hello'])
      me.edit(file, from, to)
      expect(me.run(['hello']).stderr)
        .to.include('cmddict-plugin-hello is skipped')
        .and.match(cause)
      expect(me.run(['-p', 'hi']).json).to.eql(['-p', 'hi'])
      expect(me.run(['plugins', 'uninstall', 'cmddict-plugin-hello']).exit).to.equal(0)
      expect(me.run(['plugins', 'link', 'hello']).stderr).to.match(cause)
      expect(me.run(['plugins', '--json']).json.map(({ name }) => name)).not.to.include('cmddict-plugin-hello')
    })
  }

  it('never overwrites a folder, and names a path that is not there', () => {
    const me = scaffolded()
    expect(me.run(['plugins', 'new', 'hello']).stderr).to.include('exists already')
    expect(me.run(['plugins', 'install', 'packs/none.tgz']).stderr).to.include('does not exist')
  })
})
