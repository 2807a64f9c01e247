// SARIF 2.1.0, as code scanning services read it.
import type { Lang } from '@cmddict/core'
import type { Finding } from '../finding.ts'
import { isFixable } from '../fix.ts'
import type { LintResult } from '../lint.ts'
import { messageOf } from './json.ts'

function resultOf(finding: Finding, result: LintResult, lang: Lang, rules: string[]): object {
  const { file, line: startLine, column: startColumn, endColumn, code, severity, token, replacement } = finding
  const artifactLocation = { uri: file.split('/').map(encodeURIComponent).join('/') }
  const deletedRegion = { startLine, startColumn, endColumn: startColumn + token.length }
  const replacements = [{ deletedRegion, insertedContent: { text: replacement } }]
  return {
    ruleId: code,
    ruleIndex: rules.indexOf(code),
    level: severity,
    // In SARIF's messages, `{0}` is a placeholder and `[text](target)` a link.
    message: { text: messageOf(finding, result, lang).replaceAll(/[{}]/g, '$&$&').replaceAll(/[[\]]/g, '\\$&') },
    locations: [{ physicalLocation: { artifactLocation, region: { startLine, startColumn, endColumn } } }],
    fixes: isFixable(finding) ? [{ artifactChanges: [{ artifactLocation, replacements }] }] : undefined,
  }
}

export function sarifReport(result: LintResult, lang: Lang, version: string): object {
  const rules = [...new Set(result.findings.map(({ code }) => code))]
  const run = {
    tool: {
      driver: {
        name: 'cmddict',
        version,
        rules: rules.map((id) => ({ id, shortDescription: { text: id.replaceAll('-', ' ') } })),
      },
    },
    columnKind: 'utf16CodeUnits',
    results: result.findings.map((finding) => resultOf(finding, result, lang, rules)),
    properties: { target: result.target.name, requires: result.requires.range },
  }
  return { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] }
}
