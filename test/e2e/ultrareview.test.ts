import { execFileSync } from 'node:child_process'
import { expect } from 'chai'
import { user } from '../support/product.ts'

// A review that completes needs an account, so these paths are tested only against this script.
const REVIEW = `console.error('progress ' + args.join(' '))
process.stdout.write(process.env.PAYLOAD ?? '[]')
process.exitCode = Number(process.env.EXIT ?? 0)`

function checkout({ commits = 2, version = '2.1.358', files = {} } = {}) {
  const me = user(files)
  me.install(version, REVIEW)
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
      cwd: me.cwd,
      env: me.env,
      stdio: 'ignore',
    })
  if (commits >= 0) git('init')
  for (let count = 0; count < commits; count += 1) git('commit', '--allow-empty', '-m', 'work')
  return { ...me, git }
}

describe('cmddict ultrareview', () => {
  let me
  before(() => (me = checkout()))

  for (const [PAYLOAD, EXIT, options, exit] of [
    ['[ {"title": "空指针"} ]', '0', [], 0],
    ['', '1', [], 1],
    ['', '130', [], 130],
    ['[]\n', '0', ['--fail-on-findings'], 0],
    ['[{"title":"bug"}]', '0', ['--fail-on-findings'], 3],
    ['{"error":"crashed"}', '0', ['--fail-on-findings'], 3],
    ['', '0', ['--fail-on-findings'], 3],
    ['', '1', ['--fail-on-findings'], 1],
    ['', '130', ['--fail-on-findings'], 130],
  ] as const) {
    it(`gives ${exit} for ${JSON.stringify(PAYLOAD)} and exit ${EXIT} ${options.join('')}`, () => {
      const ran = me.run(['ultrareview', '12', ...options], { env: { PAYLOAD, EXIT } })
      expect([ran.exit, ran.stdout]).to.deep.equal([exit, PAYLOAD])
      expect(ran.stderr).to.include(`progress ultrareview 12${options.length > 0 ? ' --json' : ''}\n`)
    })
  }

  for (const [name, setting, env, cause] of [
    ['outside a repository', { commits: -1 }, {}, 'not in a git repository'],
    ['on another provider', {}, { CLAUDE_CODE_USE_BEDROCK: 'true' }, 'Amazon Bedrock'],
    [
      'on one that settings select',
      { files: { '.claude/settings.json': '{"env":{"CLAUDE_CODE_USE_VERTEX":"1"}}' } },
      {},
      'settings.json',
    ],
    ['where the word would be a prompt', { version: '2.1.119' }, {}, '2.1.120'],
  ] as const) {
    it(`does not start ${name}`, () => {
      const { exit, stderr } = checkout(setting).run(['ultrareview'], { env })
      expect(exit).to.equal(1)
      expect(stderr).to.include(cause).and.not.include('progress')
    })
  }

  it('starts with a provider switched off, and anywhere under --no-check', () => {
    expect(me.run(['ultrareview'], { env: { CLAUDE_CODE_USE_BEDROCK: '0' } })).to.include({
      exit: 0,
      stderr: 'progress ultrareview\n',
    })
    expect(checkout({ commits: -1 }).run(['ultrareview', '--no-check']).exit).to.equal(0)
  })

  it('warns of a first commit, but not of a shallow clone or beside a pull request', () => {
    const first = checkout({ commits: 1 })
    expect(first.run(['ultrareview']).stderr)
      .to.include('first commit')
      .and.include('progress')
    expect(first.run(['ultrareview', '12']).stderr).to.not.include('first commit')
    me.git('clone', '--depth=1', `file://${me.cwd}`, '../shallow')
    expect(me.run(['ultrareview'], { cwd: `${me.home}/shallow` }).stderr).to.equal('progress ultrareview\n')
  })

  it('warns of --post on a branch', () => {
    const targets = ['main', '#12', 'https://github.com/o/r/pull/12']
    const warned = targets.filter((target) =>
      me.run(['ultrareview', target, '--post']).stderr.includes('Nothing is posted'),
    )
    expect(warned).to.deep.equal(['main'])
  })
})
