import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'
import { expect } from 'chai'
import { agentFiles } from '../src/agent-files.ts'
import { definesSlash, settingIsOn, settingsFiles } from '../src/settings.ts'

describe("Claude Code's configuration", () => {
  let root, cwd, env
  const write = (files) => {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true })
      writeFileSync(join(root, path), typeof content === 'string' ? content : JSON.stringify(content))
    }
  }
  const own = (files) => files.filter(({ path }) => path.startsWith(root)).map(({ path }) => relative(root, path))
  beforeEach(() => {
    root = mkdtempSync(join(tmpdir(), 'cmddict 配置 '))
    cwd = join(root, 'repo/app')
    env = { HOME: join(root, 'home'), USERPROFILE: join(root, 'home') }
    write({ 'repo/.git/HEAD': '', 'repo/app/file': '' })
  })
  afterEach(() => rmSync(root, { recursive: true }))

  it('lists settings strongest first, without broken files or those of a parent', () => {
    write({
      'repo/.claude/settings.local.json': '\uFEFF{}',
      'repo/.claude/settings.json': {},
      'repo/app/.claude/settings.local.json': '{',
      'repo/app/.claude/settings.json': {},
      'home/.claude/settings.json': {},
    })
    const found = ['repo/.claude/settings.local.json', 'repo/app/.claude/settings.json', 'home/.claude/settings.json']
    expect(own(settingsFiles(cwd, env))).to.deep.equal(found)
    expect(own(settingsFiles(cwd, env, { sources: 'user' }))).to.deep.equal(found.slice(2))
  })

  it('takes verbose from the old global file, unless a settings file says otherwise', () => {
    write({ 'other/.claude.json': { verbose: true } })
    const moved = { ...env, CLAUDE_CONFIG_DIR: join(root, 'other') }
    expect([env, moved].map((one) => settingIsOn('verbose', cwd, one))).to.deep.equal([false, true])
    expect(settingIsOn('verbose', cwd, moved, { settings: '{"verbose":false}' })).to.equal(false)
  })

  it('finds commands and skills, and survives a loop of links', () => {
    write({
      'repo/.claude/commands/git/ship.md': '',
      'home/.claude/skills/deploy/SKILL.md': '---\r\nname: "launch"\r\n---\r\n',
      '.claude/commands/outside.md': '',
    })
    symlinkSync('..', join(root, 'repo/.claude/commands/git/up'))
    const names = ['/git:ship', '/ship', '/deploy', '/launch', '/outside', '/git', '/../skills/deploy']
    expect(names.filter((name) => definesSlash(name, cwd, env))).to.deep.equal(names.slice(0, 4))
  })

  it('lists agent files in the order of their precedence', () => {
    const found = [
      'repo/app/.claude/agents/a.md',
      'repo/.claude/agents/sub/a.md',
      'added/.claude/agents/a.md',
      'home/.claude/agents/a.md',
      'on/agents/sub/a.md',
    ]
    const installed = (name) => [`${name}@market`, [{ installPath: join(root, name) }]]
    write({
      ...Object.fromEntries([...found, 'off/agents/a.md'].map((path) => [path, ''])),
      'home/.claude/plugins/installed_plugins.json': { plugins: Object.fromEntries(['on', 'off'].map(installed)) },
      'home/.claude/settings.json': { enabledPlugins: { 'on@market': true, 'off@market': true } },
      'repo/app/.claude/settings.json': { enabledPlugins: { 'off@market': false } },
    })
    const files = agentFiles(cwd, env, { addedFolders: ['../../added'] })
    expect(own(files)).to.deep.equal(found)
    expect(files.at(-1).prefix).to.equal('on:sub:')
  })
})
