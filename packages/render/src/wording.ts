// The words for kinds, gates, verdicts and conditions, which pages and history share.
import {
  joinTexts,
  mainName,
  verbatim,
  fill,
  type Condition,
  type Entry,
  type Evidence,
  type Gate,
  type Kind,
  type Lang,
  type Role,
  type Span,
  type Text,
  type Verdict,
} from '@cmddict/core'
import { code } from './markup.ts'

export const ROLE_NAMES: Record<Role, Text> = {
  program: { en: 'program', zh: '程序' },
  command: { en: 'command', zh: '子命令' },
  flag: { en: 'flag', zh: 'flag' },
  value: { en: 'value', zh: '值' },
  separator: { en: 'separator', zh: '分隔符' },
  argument: { en: 'argument', zh: '参数' },
  slash: { en: 'slash', zh: '斜杠命令' },
  unknown: { en: 'unknown', zh: '未知' },
}

export const KIND_NAMES: Record<Kind, Text> = {
  program: { en: 'program', zh: '程序' },
  command: { en: 'command', zh: '命令' },
  flag: { en: 'flag', zh: 'flag' },
  option: { en: "cmddict's option", zh: 'cmddict 的选项' },
  slash: { en: 'slash command', zh: '斜杠命令' },
  hook: { en: 'hook event', zh: 'hook 事件' },
}

export const KIND_HEADINGS: Record<Kind, Text> = {
  program: { en: 'Programs', zh: '程序' },
  command: { en: 'Commands', zh: '子命令' },
  flag: { en: 'Flags', zh: 'Flag' },
  option: { en: 'Options added by cmddict', zh: 'cmddict 附加的选项' },
  slash: { en: 'Slash commands', zh: '斜杠命令' },
  hook: { en: 'Hook events', zh: 'Hook 事件' },
}

export const EVIDENCE_NAMES: Record<Evidence, Text> = {
  observed: { en: 'observed', zh: '实测' },
  changelog: { en: 'changelog', zh: '更新日志' },
  docs: { en: 'docs', zh: '官方文档' },
}

export const VERDICT_NAMES: Record<Verdict, Text> = {
  accepted: { en: 'accepted', zh: '接受' },
  unknown: { en: 'unknown', zh: '无法判断' },
  misread: { en: 'misread', zh: '误读' },
  rejected: { en: 'rejected', zh: '拒绝' },
}

export function mapText({ en, zh }: Text, change: (words: string) => string): Text {
  return { en: change(en), zh: change(zh) }
}

/** A heading in capitals. The few Latin words in a Chinese one keep their case. */
export function capitals(heading: Text, lang: Lang): string {
  return lang === 'en' ? heading.en.toUpperCase() : heading[lang]
}

/** An entry as people write it. A slash command or a hook event is never typed after its program's name. */
export function titleOf(entry: Entry): string {
  return entry.kind === 'slash' || entry.kind === 'hook' ? mainName(entry) : entry.id
}

/** A bracket is given by its end, which is certain. The history has both ends. */
function spanText({ since, until }: Span): Text {
  const start =
    since &&
    (since.after
      ? { en: `since ${since.at} at the latest`, zh: `最迟 ${since.at} 起` }
      : { en: `since ${since.at}`, zh: `${since.at} 起` })
  const end =
    until &&
    (until.after
      ? { en: `gone by ${until.at}`, zh: `最迟 ${until.at} 移除` }
      : { en: `before ${until.at}`, zh: `${until.at} 之前` })
  return start || end ? joinTexts([start, end], ', ', '，') : { en: 'every release', zh: '所有版本' }
}

export function gateText(gate: Gate | undefined): Text {
  return joinTexts((gate ?? [{}]).map(spanText), '; ', '；')
}

/** A message of an entry's, with stand-ins where a diagnostic would quote the user's words. */
export function inGeneral(entry: Entry, words: string): string {
  const name = mainName(entry)
  const value = `<${entry.value?.at(-1)?.name ?? 'value'}>`
  return fill(words, { token: entry.value || entry.kind === 'flag' ? name : '…', value, command: name })
}

function comparisonText(name: string, { equals, matches }: { equals?: string[]; matches?: string }): Text {
  const [subject, values] = [code(name), equals?.map(code)]
  if (values) return { en: `${subject} is ${values.join(' or ')}`, zh: `${subject} 为 ${values.join(' 或 ')}` }
  if (matches) return { en: `${subject} matches ${code(matches)}`, zh: `${subject} 匹配 ${code(matches)}` }
  return { en: `${subject} is given`, zh: `给出了 ${subject}` }
}

const CONTEXTS: Record<'tty' | 'stdin', Text> = {
  tty: { en: 'output is a terminal', zh: '输出到终端' },
  stdin: { en: 'input is piped', zh: '输入来自管道' },
}

export function conditionText(condition: Condition): Text {
  const part = (one: Condition): Text =>
    'all' in one || 'any' in one ? mapText(conditionText(one), (words) => `(${words})`) : conditionText(one)
  if ('all' in condition) return joinTexts(condition.all.map(part), ' and ', ' 且 ')
  if ('any' in condition) return joinTexts(condition.any.map(part), ' or ', ' 或 ')
  if ('not' in condition) {
    const { en, zh } = conditionText(condition.not)
    return { en: `not (${en})`, zh: `并非（${zh}）` }
  }
  if ('flag' in condition) return comparisonText(condition.flag, condition)
  if ('argument' in condition) return comparisonText(`<${condition.argument}>`, condition)
  if ('context' in condition) return CONTEXTS[condition.context]
  if ('gate' in condition) return gateText(condition.gate)
  if ('named' in condition) return verbatim(code(condition.named))
  if ('command' in condition) return { en: `${code(condition.command)} runs`, zh: `运行 ${code(condition.command)}` }
  if ('swallowed' in condition) {
    const argument = code(`<${condition.swallowed}>`)
    return { en: `a flag swallows ${argument}`, zh: `${argument} 被 flag 吞掉` }
  }
  if ('argumentAfter' in condition) {
    const flag = code(condition.argumentAfter)
    return { en: `an argument comes right after ${flag}`, zh: `${flag} 后面紧跟着参数` }
  }
  if ('leading' in condition) {
    const argument = code(`<${condition.leading}>`)
    return { en: `${argument} comes before any flag`, zh: `${argument} 写在所有 flag 之前` }
  }
  if ('word' in condition) {
    const word = code(condition.word)
    return { en: `${word} stands anywhere before \`--\``, zh: `${word} 出现在 \`--\` 之前的任何位置` }
  }
  if ('wordAfterSeparator' in condition) {
    const word = code(condition.wordAfterSeparator)
    return { en: `${word} stands after \`--\``, zh: `${word} 出现在 \`--\` 之后` }
  }
  const name = code('setting' in condition ? condition.setting : condition.env)
  return { en: `${name} is set`, zh: `设置了 ${name}` }
}
