import { execFileSync } from 'node:child_process'
import { expect } from 'chai'
import { BIN, user } from '../support/product.ts'

const agent = (name, more = '') => `---\nname: ${name}\ndescription: Use when: a thing\n${more}---\nPrompt.\n`
const REVIEWER = { reviewer: { description: 'd', prompt: 'p' } }
const FILES = {
  '.claude/agents/sub/any-name.md': agent('reviewer'),
  '.claude/agents/README.md': 'Not an agent.',
  '.claude/agents/broken.md': agent('broken', 'hooks: 3\n'),
  '../.claude/agents/reviewer.md': agent('reviewer'),
  '../.claude/agents/mine.md': agent('mine'),
  'kit/agents/lint.md': 'No front matter.',
  'agents.yaml': 'reviewer: { description: d, prompt: p }\n',
}

function project(version = '2.1.358', files = {}) {
  const me = user({ ...FILES, ...files })
  me.install(version)
  return me
}

describe('--agents', () => {
  it('passes a file inline to a release that takes no file, and says what it shadows', () => {
    const { json, stderr } = project('2.1.168').run(['--agents-file', 'agents.yaml', '-p', '--', 'hi'])
    expect(json).to.deep.equal(['-p', '--agents', JSON.stringify(REVIEWER), '--', 'hi'])
    expect(stderr).to.match(/shadows the project definition .*any-name\.md[^]*shadows the user definition/)
  })

  it('passes a file inline to an interactive session, which keeps its terminal', () => {
    const me = project()
    me.install('2.1.358', 'console.log(process.stdout.isTTY, args.join(" "))')
    const line = 'node "$CMDDICT" --agents-file agents.yaml'
    const options = { cwd: me.cwd, env: { ...me.env, CMDDICT: BIN, NO_COLOR: '1' }, encoding: 'utf8' } as const
    expect(execFileSync('script', ['-qec', line, '/dev/null'], options)).to.include(
      `true --agents ${JSON.stringify(REVIEWER)}`,
    )
  })

  it('follows the merge keys of YAML', () => {
    const me = project('2.1.358', {
      'a.yaml': 'a: &base { description: d, prompt: p, tools: [Read] }\nb: { <<: *base }',
    })
    expect(JSON.parse(me.run(['-p', 'hi', '--agents-file', 'a.yaml']).json.at(-1)).b.tools).to.deep.equal(['Read'])
  })

  const faulty = JSON.stringify({ reviewer: { ...REVIEWER.reviewer, tools: 'Read' } })
  for (const [version, ...flags] of [
    ['2.1.168', '--agents', faulty],
    ['2.1.168', '--agents-file', 'bad.json'],
    ['2.1.358', '--agents', 'bad.json'],
    ['2.1.358', '--agents', faulty, '--continue'],
    ['2.1.999', '--agents-file', 'bad.json', '--continue'],
  ] as const) {
    it(`names the fault of ${flags[0]} on ${version}, and does not start`, () => {
      const { exit, stdout, stderr } = project(version, { 'bad.json': faulty }).run(['-p', 'hi', ...flags])
      expect([exit, stdout]).to.deep.equal([1, ''])
      expect(stderr).to.include('reviewer.tools')
    })
  }

  it('warns of a misspelt field, and of nothing else', () => {
    const agents = JSON.stringify({ other: { ...REVIEWER.reviewer, tool: ['Read'], color: 'red' } })
    const { json, stderr } = project().run(['--agents', agents, '-p', 'hi'])
    expect(json).to.deep.equal(['--agents', agents, '-p', 'hi'])
    expect(stderr).to.match(/^[^\n]*`other.tool`[^\n]*`tools`\?\n$/)
  })
})

describe('cmddict subagents', () => {
  const outline = ({ json }) =>
    json.map(({ name, source, hides }) => [name, source, ...hides.map((one) => one.source)].join(' '))

  it('lists what is in force, what each hides, and the files that are left out', () => {
    const ran = project().run(['subagents', '--json', '--agents-file', 'agents.yaml', '--plugin-dir', 'kit'])
    expect(outline(ran)).to.deep.equal(['kit:lint plugin', 'mine user', 'reviewer flag project user'])
    expect(ran.stderr).to.include('broken.md').and.not.include('README')
  })

  it('goes by the release and the setting sources', () => {
    const ran = project('2.1.168').run(['subagents', '--json', '--setting-sources', 'project'])
    expect(outline(ran)).to.deep.equal(['broken project', 'reviewer project'])
  })

  it('prints a table with no Claude Code installed', () => {
    expect(user(FILES).run(['subagents']).stdout).to.match(/^reviewer +project +.*\n +hides +user +.*reviewer\.md$/m)
  })

  it('names a fault in the given agents', () => {
    const { exit, stderr } = project().run(['subagents', '--agents', '{"reviewer":{"description":"d"}}'])
    expect(exit).to.equal(1)
    expect(stderr).to.include('reviewer.prompt')
  })
})
