// Puts a finding into words.
import type { Program } from './entry.ts'
import { fails, type Finding } from './finding.ts'
import type { Diagnostic } from './line.ts'
import { closedRange } from './target.ts'
import { excerpt, fill, joinTexts, type Lang, type Text } from './text.ts'

const DOUBTS: Record<string, Text> = {
  bracket: {
    en: 'The change is only bracketed, so the dictionary cannot tell for this release.',
    zh: '只知道该变化发生在某个区间内，字典无法对这个版本下结论。',
  },
  context: { en: 'Whether this applies depends on where the line runs.', zh: '是否如此取决于这行命令的运行环境。' },
}

const LOST: Record<string, Text> = {
  subcommand: {
    en: 'takes the word as a plain argument, and runs no subcommand',
    zh: '会把这个词当成普通参数，不会运行子命令',
  },
}

function effectOf({ outcome, error, doubt }: Finding, who: string): Text | undefined {
  if (doubt) return DOUBTS[doubt]
  if (outcome.effect) return outcome.effect
  if (outcome.verdict === 'rejected') {
    return error
      ? { en: `${who} exits ${error.exit}.`, zh: `${who} 会以 ${error.exit} 退出。` }
      : { en: `${who} refuses the line.`, zh: `${who} 会拒绝这行命令。` }
  }
  if (outcome.verdict !== 'misread') return undefined
  const { en, zh } = LOST[outcome.loses ?? ''] ?? {
    en: 'starts, but not as the line says',
    zh: '会启动，但不会照这行命令的本意执行',
  }
  return { en: `${who} ${en}.`, zh: `${who} ${zh}。` }
}

export function diagnose(program: Program, finding: Finding, command: string, holdsFor: readonly string[]): Diagnostic {
  const { code, severity, verdict, token, index, through = index, entry, error, outcome } = finding
  const { message, fix = error?.fix, replacement } = finding.word()
  const values = { token: excerpt(token), value: excerpt(finding.value ?? token), command }
  const filled = (text: Text): Text => ({ en: fill(text.en, values), zh: fill(text.zh, values) })
  const releases = closedRange(program, holdsFor)
  const effect = effectOf(finding, holdsFor.length === 1 ? releases : program.title)
  return {
    code,
    severity,
    verdict,
    message: filled(message),
    effect: effect && filled(effect),
    prints: error?.prints === undefined || finding.doubt === 'bracket' ? undefined : fill(error.prints, values),
    fix: fix && filled(fix),
    replacement,
    loses: fails(verdict) ? outcome.loses : undefined,
    token,
    index,
    through,
    entry: entry.id,
    releases,
  }
}

/** What the release will do, with its own error text. */
export function consequence({ effect, prints }: Pick<Diagnostic, 'effect' | 'prints'>): Text | undefined {
  if (prints === undefined) return effect
  const { en = 'It prints', zh = '它会输出' } = effect ?? {}
  return { en: `${en.replace(/\.$/, '')}: ${prints}`, zh: `${zh.replace(/。$/, '')}：${prints}` }
}

/** A whole diagnostic as one text, for formats that have a single message. */
export function fullMessage(diagnostic: Pick<Diagnostic, 'message' | 'effect' | 'prints' | 'fix'>, lang: Lang): string {
  return joinTexts([diagnostic.message, diagnostic.fix, consequence(diagnostic)])[lang]
}
