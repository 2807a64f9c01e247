// Workflow commands, which GitHub Actions turns into annotations.
import type { Lang } from '@cmddict/core'
import { printable, printableLine } from '@cmddict/sdk/columns'
import type { LintResult } from '../lint.ts'
import { messageOf } from './json.ts'
import { summaryOf } from './text.ts'

const data = (text: string): string => printable(text).replaceAll(/[%\n]/g, encodeURIComponent)
const property = (text: string): string => data(text).replaceAll(/[:,]/g, encodeURIComponent)

export function renderGitHub(result: LintResult, lang: Lang): string {
  const annotations = result.findings.map((finding) => {
    const { file, line, column, endColumn, code, severity } = finding
    const place = `file=${property(file)},line=${line},col=${column},endColumn=${endColumn}`
    const level = severity === 'note' ? 'notice' : severity
    return `::${level} ${place},title=${property(`cmddict ${code}`)}::${data(messageOf(finding, result, lang))}`
  })
  // The runner acts on `::` after any indent and on `##[` anywhere, and these lines quote the names of files.
  const summary = summaryOf(result).map((line) => `cmddict: ${printableLine(line[lang]).replaceAll('##[', '## [')}`)
  return `${[...annotations, ...summary].join('\n')}\n`
}
