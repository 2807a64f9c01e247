import { existsSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'chai'
import { SUMMARY } from '../support/entries.ts'
import { user } from '../support/product.ts'

const CHECK = ['check', '--json', '--', 'claude']
const targetOf = (me, args: string[] = [], options = {}) => {
  const { target, targetSource } = me.run([...args, ...CHECK], options).json
  return `${target} ${targetSource}`
}

describe('the target', () => {
  it('comes from the flag, the environment, the configuration, the installed release, then the dictionary', () => {
    const me = user()
    expect(targetOf(me)).to.match(/dictionary$/)
    me.install('2.1.204')
    expect(targetOf(me)).to.equal('2.1.204 installed')
    me.write({ '.cmddictrc.yaml': 'target: 2.1.168' })
    expect(targetOf(me)).to.equal('2.1.168 configuration')
    const env = { CMDDICT_TARGET: '2.1.169' }
    expect(targetOf(me, [], { env })).to.equal('2.1.169 environment')
    expect(targetOf(me, ['--target', '2.1.170'], { env })).to.equal('2.1.170 flag')
  })

  it('follows an upgrade that keeps the size and time of the file', () => {
    const me = user()
    const file = me.install('2.1.204')
    const { atime, mtime } = statSync(file)
    expect(targetOf(me)).to.equal('2.1.204 installed')
    writeFileSync(file, readFileSync(file, 'utf8').replace('2.1.204', '2.1.205'))
    utimesSync(file, atime, mtime)
    expect(targetOf(me)).to.equal('2.1.205 installed')
  })
})

describe('configuration', () => {
  for (const [file, text] of [
    ['.cmddictrc', 'target: v2.1.168'],
    ['.cmddictrc.json', '\ufeff{\r\n\t"target": "2.1.168"\r\n}\r\n'],
    ['.config/cmddictrc.yml', '\ufeff\r\n# A comment.\r\ntarget: 2.1.168 \r\n'],
    ['package.json', '\ufeff{ "name": "x", "cmddict": { "target": "2.1.168" } }'],
    ['../.config/cmddict/config.yaml', 'target: 2.1.168'],
  ]) {
    it(`is read from ${file}, also from a folder below`, () => {
      const me = user({ [file]: text, 'a/b/package.json': '{ broken' })
      expect(targetOf(me, [], { cwd: join(me.cwd, 'a/b') })).to.equal('2.1.168 configuration')
    })
  }

  for (const [text, cause] of [
    ['lang: en\ntraget: 2.1.168', /rc\.yaml:2: `traget` is not a known key\. Did you mean `target`/],
    ['lang: fr', /rc\.yaml:1: `lang` must be one of en, zh/],
    ['lint:\n  ignore: docs', /rc\.yaml:2: `lint\.ignore` must be array/],
    ['target: soon', /rc\.yaml: "soon" is not a target/],
    ['target: [', /rc\.yaml:1: /],
    ['lang: zh\ntarget：latest', /rc\.yaml:2: A key has a full-width colon/],
    ['entries: [nowhere]', /Cannot read the entries in .*nowhere/],
    [Buffer.from('\ufefftarget: 2.1.168', 'utf16le'), /is not UTF-8/],
  ] as const) {
    it(`names the mistake ${String(cause)}`, () => {
      const { exit, stderr } = user({ '.cmddictrc.yaml': text }).run(CHECK)
      expect(exit).to.equal(2)
      expect(stderr).to.match(cause)
    })
  }

  it("never runs a repository's code, nor an executable that it chose", () => {
    const code = "require('fs').writeFileSync('ran', '')"
    const me = user({
      'cmddict.config.js': code,
      '.cmddictrc.js': code,
      '.config/config.js': code,
      '.config/config.cjs': code,
    })
    writeFileSync(join(me.cwd, 'claude'), `#!${process.execPath}\n${code}`, { mode: 0o755 })
    const { exit, stderr } = me.run(CHECK, { env: { PATH: `.::${me.env.PATH}` } })
    expect([exit, existsSync(join(me.cwd, 'ran'))]).to.eql([0, false])
    expect(stderr).to.include('cmddict.config.js is ignored')
  })

  it('takes the language from the flag, the configuration, then the locale', () => {
    const speaksChinese = (files, args, LANG) =>
      /\p{Script=Han}/u.test(user(files).run([...args, 'check', '--', 'claude'], { env: { LANG } }).stdout)
    expect(speaksChinese({}, [], 'zh_CN.UTF-8')).to.equal(true)
    expect(speaksChinese({ '.cmddictrc': 'lang: en' }, [], 'zh_CN.UTF-8')).to.equal(false)
    expect(speaksChinese({ '.cmddictrc': 'lang: en' }, ['--lang', 'zh-CN'], 'C')).to.equal(true)
  })
})

describe('a flag added in YAML alone', () => {
  const entry = (since) => `format: 1
kind: flag
parent: claude agents
names: [--limit]
since: ${since}
evidence: docs
value: { name: rows }
${SUMMARY}
constraints:
  - { id: needs-json, requires: --json, otherwise: rejected, message: { en: A limit is for the listing., zh: 仅用于列表。 } }
`
  const me = user({ '.cmddictrc.yaml': 'entries: [mine]', 'mine/limit.yaml': entry('2.1.200') })
  const verdict = (target, ...args) =>
    me.run(['check', '--json', '--target', target, '--', 'claude', 'agents', '--limit', '3', ...args]).json.verdict

  it('is gated and constrained in check', () => {
    expect([verdict('2.1.199', '--json'), verdict('2.1.200', '--json'), verdict('2.1.200')]).to.eql([
      'rejected',
      'accepted',
      'rejected',
    ])
  })

  it('is in help and show', () => {
    expect(
      ['2.1.199', '2.1.200'].map((target) =>
        me.run(['agents', '--help', '--target', target]).stdout.includes('--limit'),
      ),
    ).to.eql([false, true])
    expect(me.run(['show', 'agents --limit']).stdout)
      .to.include('A limit is for the listing.')
      .and.include('2.1.200')
  })

  it('follows an edit at once', () => {
    me.write({ 'mine/limit.yaml': entry('2.1.201') })
    expect(verdict('2.1.200', '--json')).to.equal('rejected')
  })
})
