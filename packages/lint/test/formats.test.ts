import { LANGS } from '@cmddict/core'
import { expect } from 'chai'
import { jsonReport, renderGitHub, renderText, sarifReport, type LintResult } from '../src/index.ts'
import { lintText } from './support.ts'

function everyReport(result: LintResult) {
  return LANGS.flatMap((lang) => [
    renderText({ lang, colour: false, width: 400 }, result),
    JSON.stringify(jsonReport(result, lang)),
    JSON.stringify(sarifReport(result, lang, '1.0.0')),
    renderGitHub(result, lang),
  ]).join('\n')
}

describe('the reports of lint', () => {
  const SECRET = 'hunter2hunter2'
  const lines = [
    `ANTHROPIC_API_KEY=${SECRET} claude --zz`,
    `export MY_TOKEN="a ${SECRET}"; claude --zz`,
    `claude --api-key ${SECRET}`,
    `claude --api-key=${SECRET}`,
    `claude mcp add -H "Authorization: Bearer ${SECRET}" name https://host`,
    `claude mcp add name --header "X-Api-Key: ${SECRET}" https://host`,
    `claude mcp add -e GITHUB_PAT=${SECRET} name`,
    `claude mcp add --zz name https://me:${SECRET}@host/?token=${SECRET}`,
    `claude hi "${'x'.repeat(36)} password=${SECRET}"`,
    `claude --zz --settings '{"env": {"ANTHROPIC_AUTH_TOKEN": "${SECRET}"}}'`,
    `KEY=${SECRET}\nclaude -p hi --session-id $KEY`,
    `claude sk-ant-${SECRET} sk-ant-${SECRET}`,
  ]
  for (const line of lines) {
    it(`hide the secret in ${line}`, async () => {
      const result = await lintText('a.sh', line)
      expect(result.findings).not.to.deep.equal([])
      expect(everyReport(result)).not.to.contain(SECRET.slice(0, 6))
    })
  }

  it('keep the caret under the word, past Chinese and a masked secret', async () => {
    const text = renderText(
      { lang: 'en', colour: false, width: 100 },
      await lintText('a.sh', `KEY=${SECRET} claude 中文 --zz`),
    )
    expect(text).to.contain('  1 | KEY=*** claude 中文 --zz\n    |                     ^^^^\n')
  })

  it('let no control character through', async () => {
    const result = await lintText('a\u001b[2J.sh', "claude $'--\\e[31m\\x07' # \u001b]0;title\u0007")
    expect(result.findings).to.have.length(1)
    expect(everyReport(result).replaceAll('\n', '')).not.to.match(/\p{Cc}/u)
  })

  it("keep a file's name and text out of GitHub's commands", async () => {
    const report = renderGitHub(await lintText('a,b\n::stop.sh', 'claude --100%'), 'en')
    expect(report).to.match(
      /^::error file=a%2Cb%0A%3A%3Astop.sh,line=1,col=8,endColumn=14,title=cmddict unknown-flag::.*--100%25/,
    )
    expect(report.match(/^\s*::/gm)).to.have.length(1)
  })

  it('give SARIF a URI and a region', async () => {
    const sarif = sarifReport(await lintText('my 脚本.sh', '\nclaude --zz'), 'en', '1.0.0')
    expect(sarif).to.have.deep.nested.property('runs[0].results[0].locations[0].physicalLocation', {
      artifactLocation: { uri: 'my%20%E8%84%9A%E6%9C%AC.sh' },
      region: { startLine: 2, startColumn: 8, endColumn: 12 },
    })
  })
})
