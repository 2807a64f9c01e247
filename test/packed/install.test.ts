// The tarballs of `npm run pack` and the git repository, installed outside the checkout as users would.
import { execFileSync } from 'node:child_process'
import { readdirSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect } from 'chai'
import { ROOT, user } from '../support/product.ts'

const PACKS = join(ROOT, 'dist/packs')
const tarball = (name) =>
  join(
    PACKS,
    readdirSync(PACKS).find((file) => new RegExp(`^${name}-\\d`).test(file))!,
  )

// What npm tells its scripts of this checkout must not steer another install.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(?:package|lifecycle|config_(?:local_|global_)?prefix)/.test(name),
  ),
)

function installed(spec: string, global: boolean) {
  const { home } = user({ '../package.json': '{}' })
  execFileSync('npm', ['install', ...(global ? ['--global'] : []), '--prefix', home, '--loglevel=error', spec], {
    cwd: home,
    env,
  })
  return { home, bin: join(home, global ? 'bin/cmddict' : 'node_modules/.bin/cmddict') }
}

describe('an install', function () {
  this.timeout(600_000)
  const git = `git+${pathToFileURL(ROOT).href}`
  for (const [name, spec, global] of [
    ['the tarball', () => tarball('cmddict'), true],
    ['git', () => git, false],
    ['git with -g', () => git, true],
  ] as const) {
    it(`from ${name} checks a line and launches through a plugin`, () => {
      const me = user({}, installed(spec(), global).bin)
      const { exit, stdout } = me.run('check --target 2.1.280 -- claude -p --agents ./agents.json Review'.split(' '))
      expect([exit, stdout.includes('2.1.281')]).to.eql([1, true])
      me.install('2.1.358')
      expect(me.run(['print', 'hi']).json).to.eql(['--print', 'hi'])
    })
  }

  it('is a typed library', () => {
    const { home } = installed(tarball('cmddict'), false)
    const source =
      "import { check, type Verdict } from 'cmddict'\nexport const verdict: Verdict = check(['-p']).verdict\n// @ts-expect-error\ncheck(1)\n"
    writeFileSync(join(home, 'use.mts'), source)
    const options = ['--noEmit', '--strict', '--module', 'nodenext', '--ignoreConfig']
    expect(
      execFileSync(join(ROOT, 'node_modules/.bin/tsc'), [...options, join(home, 'use.mts')], {
        cwd: home,
        encoding: 'utf8',
      }),
    ).to.equal('')
    const script = "import { accepts } from 'cmddict'; console.log(accepts(['--nope'], 'latest'))"
    expect(
      execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: home, encoding: 'utf8' }),
    ).to.equal('false\n')
  })
})

describe('the bare host', function () {
  this.timeout(300_000)
  let bin
  before(() => ({ bin } = installed(tarball('cmddict-cli'), true)))

  it('has the dictionary, and no plugin', () => {
    const me = user({}, bin)
    expect([me.run(['check', '--', 'claude', 'agents', '--json']).exit, me.run(['plugins', '--json']).json]).to.eql([
      0,
      [],
    ])
  })

  const AGENTS = '{"a":{"description":"d","prompt":"p"}}'
  const uses = {
    agents: [['agents', '--json'], '[]', '[]'],
    ultrareview: [['ultrareview', '1', '--json', '--no-check'], '[]', '[]'],
    'list-agents': [['peers'], 'Other Claude sessions (1):\n  [idle]  ·  docs  ·  /src  ·  started 2s ago', 'docs'],
    print: [['-p', 'hi'], 'answer', 'answer'],
    'agents-flag': [['subagents', '--agents', AGENTS, '--json'], '', '"a"'],
  } as const
  for (const [name, [args, prints, shows]] of Object.entries(uses)) {
    it(`takes the ${name} plugin alone`, () => {
      const me = user({}, bin)
      me.install('2.1.358', `console.log(${JSON.stringify(prints)})`)
      const missing = () =>
        expect(me.run([...args]).stderr)
          .to.include(`cmddict-plugin-${name}`)
          .and.include('plugins install')
      missing()
      expect(me.run(['plugins', 'install', relative(me.cwd, tarball(`cmddict-plugin-${name}`))]).exit).to.equal(0)
      const { exit, stdout, stderr } = me.run([...args])
      expect(exit, stderr).to.equal(0)
      expect(stdout).to.include(shows)
      expect(me.run(['plugins', 'uninstall', name]).exit).to.equal(0)
      missing()
    })
  }
})
