import {
  joinTexts,
  NO_RELEASE,
  type Diagnostic,
  type Invocation,
  type Program,
  type Report,
  type Text,
  type Verdict,
} from '@cmddict/core'
import type { ChosenTarget, Style } from '@cmddict/sdk'
import { hang } from '@cmddict/sdk/columns'
import { excerptOf, inline, renderDiagnostic } from './diagnostic.ts'
import { paint, VERDICT_COLOURS } from './paint.ts'

const VERDICT_GLOSSES: Record<Verdict, string> = {
  accepted: '接受',
  rejected: '拒绝',
  misread: '误读',
  unknown: '无法判断',
}

/** "Claude Code 1.2.3 (from --target)" */
export function describeTarget({ title }: Program, { name, source, note }: ChosenTarget): Text {
  const { en, zh } = joinTexts([source, note], '; ', '；')
  return { en: `${title} ${name} (${en})`, zh: `${title} ${name}（${zh}）` }
}

function notesOn({ releases, entry, severity }: Diagnostic, { id }: Program, target: ChosenTarget): Text[] {
  const term = entry.slice(id.length + 1)
  const more = `cmddict show ${term.includes(' ') ? `"${term}"` : term}`
  return [
    ...(target.releases.length > 1 ? [{ en: `On: ${releases}`, zh: `适用版本：${releases}` }] : []),
    ...(term !== '' && severity === 'error' ? [{ en: `More: ${more}`, zh: `详见：${more}` }] : []),
  ]
}

function requiresText(requires: string, further: Text | undefined): Text {
  if (requires === NO_RELEASE) {
    const none = { en: 'No known release accepts this line.', zh: '没有任何已知版本接受这行命令。' }
    return joinTexts([none, further && { en: 'On the newest:', zh: '在最新版本上：' }, further])
  }
  if (requires === '*') return { en: 'Every release accepts this line.', zh: '所有版本都接受这行命令。' }
  return { en: `Releases that accept this line: ${requires}`, zh: `接受这行命令的版本：${requires}` }
}

/** The diagnostics of a line, then its verdict. `further` is a fault that an upgrade would uncover. */
export function renderReport(
  style: Style,
  program: Program,
  invocation: Invocation,
  report: Report,
  target: ChosenTarget,
  further?: Text,
): string {
  const { verdict, diagnostics, requires } = report
  const word = style.lang === 'zh' ? `${verdict}（${VERDICT_GLOSSES[verdict]}）` : verdict
  const label = paint(style, 'bold', paint(style, VERDICT_COLOURS[verdict], word))
  const summary = [
    hang(`${label}  `, inline(style, describeTarget(program, target)), style.width),
    hang('', inline(style, requiresText(requires, further)), style.width),
  ]
  const found = diagnostics.map((one) =>
    renderDiagnostic(style, one, excerptOf(invocation, one), undefined, notesOn(one, program, target)),
  )
  return `${[...found, summary.join('\n')].join('\n\n')}\n`
}
