import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'chai'
import { user } from '../support/product.ts'

// Cloud and Remote Control rows need an account, so they are tested only against this script.
const LISTING = `This session: p-89 [eeb460] (the name other sessions use to message it)

Other Claude sessions (3):
  [idle]  ·  docs  ·  /src/site  ·  started 29s ago
  [busy]  ·  nightly  ·  cloud
  [offline]  ·  laptop  ·  Remote Control
`

function answering(text, files = {}, version = '2.1.358') {
  const me = user(files)
  me.install(
    version,
    `require('fs').writeFileSync('args', JSON.stringify(args)); process.stdout.write(${JSON.stringify(text)})`,
  )
  return { ...me, args: () => JSON.parse(readFileSync(join(me.cwd, 'args'), 'utf8')) }
}

describe('cmddict list-agents', () => {
  for (const call of [
    ['list-agents'],
    ['peers'],
    ['/list-agents'],
    ['/peers'],
    ['run', '--', 'claude', '-p', '/peers'],
  ] as const) {
    it(`lists peers as ${call.join(' ')}, from a session that leaves no trace`, () => {
      const me = answering(LISTING)
      const { exit, stdout } = me.run(call)
      expect(exit).to.equal(0)
      expect(stdout).to.include('docs').and.include('Subagents: unavailable').and.not.include('p-89')
      expect(me.args()).to.include.members([
        '--no-session-persistence',
        '{"disableAllHooks":true}',
        '--strict-mcp-config',
      ])
    })
  }

  it('parses the groups, and names the file of each setting in the way', () => {
    const me = answering(LISTING, { '.claude/settings.json': '{"crossSessionInbound":"refuse"}' })
    const { json, stderr } = me.run(['peers', '--json'])
    const names = Object.entries(json.groups).map(([group, { available, agents }]) => [
      group,
      available && agents[0].name,
    ])
    expect(Object.fromEntries(names)).to.deep.equal({
      subagents: false,
      teammates: false,
      local: 'docs',
      cloud: 'nightly',
      remoteControl: 'laptop',
    })
    const file = join(me.cwd, '.claude/settings.json')
    expect(json.settings[0]).to.include({ setting: 'crossSessionInbound', value: 'refuse', file })
    expect(stderr).to.include(file)
  })

  for (const [text, version, cause] of [
    ['Unknown command: /list-agents', '2.1.224', 'messaging is off'],
    ["/list-agents isn't available in this environment.", '2.1.242', 'may not use it'],
    ['Sure, here are some agents.', '2.1.358', 'no listing'],
    [LISTING, '2.1.223', '2.1.224'],
  ] as const) {
    it(`exits 1 and says "${cause}" on ${version}`, () => {
      const { exit, stdout, stderr } = answering(text, {}, version).run(['list-agents', '--json'])
      expect([exit, stdout]).to.deep.equal([1, ''])
      expect(stderr).to.include(cause)
    })
  }

  it("keeps the user's own settings and output format", () => {
    const printed = `${JSON.stringify({ type: 'result', result: LISTING })}\n`
    const me = answering(printed)
    expect(me.run(['-p', '/peers', '--settings={"a":1}', '--output-format', 'json'])).to.include({
      exit: 0,
      stdout: printed,
    })
    expect(me.args()).to.include('{"a":1,"disableAllHooks":true}').and.not.include('--settings={"a":1}')
  })

  it("steps around a command of the user's with the same name", () => {
    const me = answering(LISTING, { '.claude/commands/list-agents.md': 'Ask the model.' })
    me.run(['list-agents'])
    expect(me.args()).to.include('/peers')
    expect(me.run(['-p', '/list-agents']).stdout).to.equal(LISTING)
    expect(me.args()).to.deep.equal(['-p', '/list-agents'])
  })
})
