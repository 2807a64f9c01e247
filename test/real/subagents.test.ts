import { expect } from 'chai'
import { play, TIMEOUT, VERSIONS } from '../support/real.ts'

const ORDER = ['managed', 'flag', 'project', 'user']
const PATHS = {
  managed: 'managed/.claude/agents/a.md',
  project: 'work/.claude/agents/b.md',
  user: 'home/.claude/agents/c.md',
  plugin: 'kit/agents/d.md',
}
const agentFile = (source) => `---\nname: reviewer\ndescription: Reviews.\n---\nPROMPT-OF-${source}\n`
const FLAG = ['--agents-file', '../agents.yaml']
const PLUGIN = ['--plugin-dir', '../kit']
const delegate = (source, ...flags) => ['cmddict', '-p', `MARK-${source}`, ...flags]

const SCENARIO = {
  files: {
    ...Object.fromEntries(Object.entries(PATHS).map(([source, path]) => [path, agentFile(source)])),
    'agents.yaml': 'reviewer:\n  description: Reviews.\n  prompt: PROMPT-OF-flag\n',
  },
  rules: [...ORDER, 'plugin'].map((source) => ({
    when: `MARK-${source}`,
    times: 1,
    reply: {
      tool: 'Agent',
      input: { subagent_type: source === 'plugin' ? 'kit:reviewer' : 'reviewer', description: 'Review', prompt: 'Go.' },
    },
  })),
  // Each step takes away the definition that won the one before.
  steps: {
    listed: ['cmddict', 'subagents', '--json', ...FLAG, ...PLUGIN],
    managed: delegate('managed', ...FLAG),
    flag: { line: delegate('flag', ...FLAG), remove: PATHS.managed },
    project: delegate('project'),
    user: { line: delegate('user'), remove: PATHS.project },
    plugin: delegate('plugin', ...PLUGIN),
    faulty: delegate('faulty', '--agents', '{"reviewer":{"description":"d","prompt":"p","tools":"Read"}}'),
  },
}

for (const version of VERSIONS) {
  describe(`subagents on ${version}`, function () {
    this.timeout(TIMEOUT)
    let ran
    before(async () => (ran = await play(version, SCENARIO)))

    it('lists the definitions in the order in which their prompts reach the API', () => {
      const [plugin, winner] = JSON.parse(ran.listed.stdout)
      expect(plugin.name).to.equal('kit:reviewer')
      expect([winner, ...winner.hides].map(({ source }) => source)).to.deep.equal(ORDER)
      for (const source of [...ORDER, 'plugin']) {
        const sent = ran[source].requests.flatMap(
          (request) => JSON.stringify(JSON.parse(request).system).match(/PROMPT-OF-\w+?\b/g) ?? [],
        )
        expect([...new Set(sent)], ran[source].stderr).to.deep.equal([`PROMPT-OF-${source}`])
      }
    })

    it('says what the flag shadows, and what shadows it', () => {
      expect(ran.managed.stderr).to.include('is shadowed by the managed definition in /etc/claude-code/')
      expect(ran.flag.stderr).to.include(PATHS.project).and.include(PATHS.user)
    })

    it('names a fault, and spends nothing', () => {
      expect(ran.faulty).to.deep.include({ exit: 1, requests: [] })
      expect(ran.faulty.stderr).to.include('reviewer.tools')
    })
  })
}
