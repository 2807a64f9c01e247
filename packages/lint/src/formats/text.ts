// The report for people: a code frame for each finding, then a summary.
import { joinTexts, NO_RELEASE, type Text } from '@cmddict/core'
import { inline, renderDiagnostic } from '@cmddict/render/terminal/diagnostic'
import type { Style } from '@cmddict/sdk'
import { printableLine } from '@cmddict/sdk/columns'
import type { Finding } from '../finding.ts'
import { isFixable } from '../fix.ts'
import type { LintResult } from '../lint.ts'
import type { Spot } from '../requirement.ts'

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

/** What a finding was judged on, where the summary does not say it or where it holds for part of a range. */
export function targetNote({ target, releases }: Finding, { target: overall }: LintResult): Text | undefined {
  if (target && target.releases.length > 1) return { en: `Holds on ${releases}.`, zh: `适用于 ${releases}。` }
  if (!target || (target.origin !== 'pin' && target.name === overall.name)) return undefined
  return { en: `Judged on ${target.name}, ${target.source.en}.`, zh: `按 ${target.name} 判断（${target.source.zh}）。` }
}

function renderFinding(style: Style, finding: Finding, result: LintResult): string {
  const { file, line, column, excerpt, entry, code, message } = finding
  const term = entry.split(' ').slice(1).join(' ')
  const shown = term.includes(' ') ? `"${term}"` : term
  const more =
    term === '' ? undefined : { en: `More: \`cmddict show ${shown}\``, zh: `详见：\`cmddict show ${shown}\`` }
  const note = joinTexts([targetNote(finding, result), more])
  return renderDiagnostic(
    style,
    { ...finding, message: { en: `${message.en} [${code}]`, zh: `${message.zh} [${code}]` } },
    excerpt && { gutter: String(line), ...excerpt },
    `${file}:${line}:${column}`,
    note.en === '' ? [] : [note],
  )
}

function requirementLines({ program: { title }, requires: { hopeless, rest, lower, upper } }: LintResult): Text[] {
  const range =
    rest === '*'
      ? { en: `every release of ${title}`, zh: `${title} 的所有版本` }
      : { en: `${title} ${rest}`, zh: `${title} ${rest}` }
  const lead = { en: `No release accepts ${counted(hopeless, 'call')}.`, zh: `有 ${hopeless} 处调用不被任何版本接受。` }
  const [who, zhWho] = hopeless > 0 ? ['The rest', '其余调用'] : ['This code', '这些代码']
  const runs =
    rest === NO_RELEASE
      ? { en: `${who} runs on no single release of ${title}.`, zh: `没有哪个 ${title} 版本能同时运行${zhWho}。` }
      : { en: `${who} runs on ${range.en}.`, zh: `${zhWho}适用于 ${range.zh}。` }
  const where = ({ file, line, token }: Spot): string => printableLine(`${file}:${line} \`${token.slice(0, 60)}\``)
  return [
    joinTexts([hopeless > 0 ? lead : undefined, runs]),
    ...(lower
      ? [
          {
            en: `  ${where(lower)} needs ${lower.release} or later`,
            zh: `  ${where(lower)} 需要 ${lower.release} 或更新的版本`,
          },
        ]
      : []),
    ...(upper
      ? [
          {
            en: `  ${where(upper)} needs ${upper.release} or earlier`,
            zh: `  ${where(upper)} 需要 ${upper.release} 或更早的版本`,
          },
        ]
      : []),
  ]
}

export function summaryOf(result: LintResult): Text[] {
  const { program, target, files, invocations, findings } = result
  const count = (severity: string): number => findings.filter((finding) => finding.severity === severity).length
  const [errors, warnings, fixable] = [count('error'), count('warning'), findings.filter(isFixable).length]
  const source = joinTexts([target.source, target.note], '; ', '；')
  const totals = {
    en: `${counted(errors, 'error')} and ${counted(warnings, 'warning')} in ${counted(invocations, 'call')}, ${counted(files, 'file')}.`,
    zh: `${files} 个文件、${invocations} 处调用：${errors} 个错误，${warnings} 个警告。`,
  }
  const fix = { en: `\`--fix\` can mend ${fixable}.`, zh: `其中 ${fixable} 个可用 \`--fix\` 修复。` }
  return [
    joinTexts([totals, fixable > 0 ? fix : undefined]),
    {
      en: `Target: ${program.title} ${target.name} (${source.en}).`,
      zh: `目标：${program.title} ${target.name}（${source.zh}）。`,
    },
    ...(files > 0 ? requirementLines(result) : []),
  ]
}

export function renderText(style: Style, result: LintResult): string {
  const summary = summaryOf(result).map((line) => inline(style, line))
  return `${[...result.findings.map((finding) => renderFinding(style, finding, result)), summary.join('\n')].join('\n\n')}\n`
}
