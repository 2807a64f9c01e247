import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'chai'
import { ROOT, user } from '../support/product.ts'

describe('cmddict lint', () => {
  const files = {
    Dockerfile: 'FROM node\nRUN npm install -g @anthropic-ai/claude-code@2.1.120\n',
    'ci/review.sh': '#!/bin/sh\nclaude ultrareview 1 \\\n  --post > bugs.json\n',
  }

  it("judges on the repository's pin, not on the installed release", () => {
    const me = user(files)
    me.install('2.1.358')
    const { exit, stdout } = me.run(['lint'])
    expect(exit).to.equal(1)
    expect(stdout).to.contain('ci/review.sh:3:3  error  `--post` needs Claude Code 2.1.227.')
    expect(stdout).to.contain('  3 |   --post > bugs.json\n    |   ^^^^^^\n')
    expect(stdout).to.contain('Target: Claude Code 2.1.120 (pinned at Dockerfile:2).')
    expect(stdout).to.contain('ci/review.sh:3 `--post` needs 2.1.227 or later')
  })

  it('prints the JSON that scripts rely on', () => {
    const { json } = user(files).run(['lint', 'ci', '--format', 'json'])
    expect(json).to.include({ target: '2.1.120', requires: '>=2.1.227', files: 1, invocations: 1 })
    const place = { file: 'ci/review.sh', line: 3, column: 3, token: '--post' }
    expect(json.diagnostics[0]).to.include({ ...place, code: 'unknown-flag', severity: 'error' })
  })

  it('prints SARIF, annotations and Chinese', () => {
    const me = user(files)
    expect(me.run(['lint', '--format', 'sarif']).json.runs[0].results[0].level).to.equal('error')
    expect(me.run(['lint', '--format', 'github']).stdout).to.match(/^::error file=ci\/review.sh,line=3,col=3/)
    expect(me.run(['lint', '--lang', 'zh']).stdout).to.contain('由 Dockerfile:2 固定')
  })

  it('fails on a warning only with --strict', () => {
    const me = user({ ...files, '.cmddictrc.yaml': 'lint:\n  severity: { unknown-flag: warning }\n' })
    expect([me.run(['lint']).exit, me.run(['lint', '--strict']).exit]).to.deep.equal([0, 1])
  })

  it('exits 2 for a path that does not exist', () => {
    const { exit, stderr } = user().run(['lint', 'absent'])
    expect(exit).to.equal(2)
    expect(stderr).to.contain('absent')
  })

  it('runs nothing from the repository', () => {
    const me = user({ '.git/config': '[core]\nfsmonitor = "echo > ran"', 'a.sh': 'claude -p "$(echo > ran)"' })
    expect(me.run(['lint']).exit).to.equal(0)
    expect(existsSync(join(me.cwd, 'ran'))).to.equal(false)
  })

  it("finds no fault in this project's own docs", () => {
    const { exit, stdout } = user().run(['lint', '--strict', 'README.md', 'docs'], { cwd: ROOT })
    expect(exit, stdout).to.equal(0)
  })
})
