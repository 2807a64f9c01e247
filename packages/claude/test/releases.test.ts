import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { expect } from 'chai'
import { fetchRelease, listReleases } from '../src/releases.ts'

// It installs a script for 1.x, a native program for 2.x and nothing that runs for 3.x. It fails halfway for 9.x.
const FAKE_NPM = `#!/usr/bin/env node
const fs = require('node:fs'), args = process.argv.slice(2)
fs.appendFileSync(__dirname + '/calls', args.join(' ') + '\\n')
if (args[0] === 'view') {
  console.log(JSON.stringify({ versions: ['1.0.10', '1.0.9', '2.0.0-rc.1'], time: { '1.0.9': '2025-01-02T03:04:05Z' } }))
} else {
  const major = args.at(-1).split('@').at(-1)[0]
  const main = args[args.indexOf('--prefix') + 1] + '/node_modules/@anthropic-ai/claude-code'
  const write = (folder, name, text = '') => (fs.mkdirSync(folder, { recursive: true }), fs.writeFileSync(folder + '/' + name, text))
  write(main, 'package.json', JSON.stringify({ bin: { claude: major === '1' ? 'cli.js' : 'bin/claude.exe' } }))
  if (major === '1') write(main, 'cli.js')
  if (major === '2') write(main + '-some-platform', 'claude')
  if (major === '9') console.error('npm error code ETARGET'), process.exit(1)
}
`

describe('releases on npm', () => {
  const path = process.env.PATH
  let bin, cache
  const calls = () => readFileSync(join(bin, 'calls'), 'utf8').trim().split('\n')

  beforeEach(function () {
    bin = mkdtempSync(join(tmpdir(), 'npm '))
    cache = join(bin, '缓存 $HOME')
    // On Windows, npm is found beside Node and not on the path.
    if (process.platform === 'win32') this.skip()
    writeFileSync(join(bin, 'npm'), FAKE_NPM)
    chmodSync(join(bin, 'npm'), 0o755)
    process.env.PATH = bin + delimiter + path
  })
  afterEach(() => {
    process.env.PATH = path
    rmSync(bin, { recursive: true })
  })

  it('are listed in order, with their days and without previews', async () => {
    expect(await listReleases()).to.eql([
      { version: '1.0.9', date: '2025-01-02' },
      { version: '1.0.10', date: undefined },
    ])
  })

  it('are fetched once, with progress and without their scripts', async () => {
    const progress = []
    const { command, program } = await fetchRelease('1.0.9', cache, ({ en }) => progress.push(en))
    await fetchRelease('1.0.9', cache, ({ en }) => progress.push(en))
    expect(command).to.eql([process.execPath, program])
    expect(progress).to.have.length(2)
    expect(calls()).to.have.length(1)
    expect(calls()[0]).to.include('--ignore-scripts')
  })

  it('can be fetched twice at once', async () => {
    const [one, other] = await Promise.all([fetchRelease('2.0.0', cache), fetchRelease('2.0.0', cache)])
    expect(one).to.eql(other)
    expect(one.command).to.eql([join(cache, '2.0.0/node_modules/@anthropic-ai/claude-code-some-platform/claude')])
    expect(readdirSync(cache)).to.eql(['2.0.0'])
  })

  for (const [version, cause] of [
    ['9.9.9', 'Cannot fetch Claude Code 9.9.9: code ETARGET'],
    ['3.0.0', 'no Claude Code program for'],
    ['../1.0.9', 'is not a release'],
  ]) {
    it(`leave nothing behind when ${version} fails`, async () => {
      await fetchRelease('1.0.9', cache)
      const error = await fetchRelease(version, cache).catch((thrown) => thrown)
      expect(error.text.en).to.include(cause)
      expect(readdirSync(cache)).to.eql(['1.0.9'])
    })
  }
})
