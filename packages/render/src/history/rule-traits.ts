// How the rules that a line must keep change: an entry's constraints, and a program's grammar.
import {
  fails,
  joinTexts,
  worstVerdict,
  type Condition,
  type Constraint,
  type Entry,
  type FaultCode,
  type Gated,
  type Outcome,
  type Program,
  type Text,
} from '@cmddict/core'
import { inGeneral, mapText, VERDICT_NAMES } from '../wording.ts'
import type { Aspect, Has, Shift, Trait } from './trait.ts'

/** The rule that each fault of grammar breaks. */
const GRAMMAR_RULES: Record<FaultCode, Text> = {
  'unknown-flag': { en: 'Every flag must be a known one.', zh: '每个 flag 都必须是已知的。' },
  'missing-value': { en: 'A flag that takes a value must get one.', zh: '需要值的 flag 必须带值。' },
  'invalid-choice': { en: 'A value must be one of its choices.', zh: '取值必须是可选值之一。' },
  'repeated-flag': { en: 'A flag may be given only once.', zh: '同一个 flag 只能给出一次。' },
  'missing-flag': { en: 'A required flag must be given.', zh: '必填的 flag 不能省略。' },
  'unknown-command': { en: 'A subcommand must be a known one.', zh: '子命令必须是已知的。' },
  'missing-command': { en: 'A subcommand must be given.', zh: '必须给出子命令。' },
  'absent-command': { en: 'The release must have the subcommand.', zh: '该版本必须有这个子命令。' },
  'mistyped-command': {
    en: 'The first word must not be a near miss of a subcommand.',
    zh: '第一个词不能是拼错的子命令。',
  },
  'missing-argument': { en: 'A required argument must be given.', zh: '必填的参数不能省略。' },
  'extra-argument': { en: 'There must be no extra argument.', zh: '不能有多余的参数。' },
  'absent-slash': { en: 'The release must have the slash command.', zh: '该版本必须有这个斜杠命令。' },
}

function gatesIn(condition: Condition | undefined): Gated[] {
  if (!condition) return []
  if ('not' in condition) return gatesIn(condition.not)
  if ('all' in condition) return condition.all.flatMap(gatesIn)
  if ('any' in condition) return condition.any.flatMap(gatesIn)
  return 'gate' in condition ? [condition] : []
}

function ruleShift(old: readonly Outcome[], now: readonly Outcome[]): Shift {
  const [was, is] = [worstVerdict(old.map(({ verdict }) => verdict)), worstVerdict(now.map(({ verdict }) => verdict))]
  const [from, to] = [VERDICT_NAMES[was], VERDICT_NAMES[is]]
  if (now.length === 0) return { type: 'removed', breaking: false, text: { en: 'Lifts a rule:', zh: '取消约束：' } }
  if (old.length === 0) {
    const refusal = {
      en: `A line that breaks this rule is now ${to.en}:`,
      zh: `违反以下约束的命令行现在会被${to.zh}：`,
    }
    return {
      type: 'changed',
      breaking: fails(is),
      text: fails(is) ? refusal : { en: 'Adds a caveat:', zh: '新增注意事项：' },
    }
  }
  const turn = {
    en: `A line that breaks this rule is now ${to.en} instead of ${from.en}:`,
    zh: `违反以下约束时，结论由“${from.zh}”变为“${to.zh}”：`,
  }
  const other = { en: 'A line that breaks this rule is handled in another way:', zh: '违反以下约束时的处理方式有变：' }
  return { type: 'changed', breaking: was !== is && fails(is), text: was === is ? other : turn }
}

/** A rule, with what a release does to a line that breaks it. */
function ruleTrait(
  aspect: Aspect,
  subject: string,
  rule: Partial<Constraint> & { otherwise: Outcome[] },
  message: Text,
): Trait {
  const { otherwise, when, requires, forbids } = rule
  const conditions = [when, requires, forbids, ...otherwise.map((outcome) => outcome.when)].flatMap(gatesIn)
  const reachable = (has: Has): Outcome[] => {
    const outcomes = has(rule) ? otherwise.filter(has) : []
    return outcomes.slice(0, outcomes.findIndex((outcome) => !outcome.when) + 1 || undefined)
  }
  const compare: Trait['compare'] = (before, after) => {
    const [old, now] = [reachable(before), reachable(after)]
    const sameOutcomes = old.length === now.length && old.every((outcome, index) => outcome === now[index])
    if (sameOutcomes && (now.length === 0 || conditions.every((part) => before(part) === after(part)))) return undefined
    const shift = ruleShift(old, now)
    const lead = sameOutcomes
      ? { en: 'Changes which lines this rule covers:', zh: '以下约束的适用范围有变：' }
      : shift.text
    return { ...shift, text: joinTexts([lead, message]) }
  }
  return { aspect, subject, parts: [rule, ...otherwise, ...conditions], compare }
}

function grammarTraits(entry: Entry): Trait[] {
  const { hidesCommands, flagsAnywhere } = entry as Partial<Program>
  const turns = (subject: string, condition: Condition | undefined, text: Text): Trait => {
    const parts = gatesIn(condition)
    const compare: Trait['compare'] = (before, after) =>
      parts.some((part) => before(part) !== after(part)) ? { type: 'changed', breaking: true, text } : undefined
    return { aspect: 'grammar', subject, parts, compare }
  }
  return [
    turns('hidesCommands', hidesCommands, {
      en: "Changes when a subcommand's name is read as a plain argument.",
      zh: '子命令名何时被当作普通参数，规则有变。',
    }),
    turns('flagsAnywhere', flagsAnywhere, {
      en: "Changes whether a command's flags count after its subcommand.",
      zh: '命令的 flag 能否写在子命令之后，规则有变。',
    }),
    ...Object.entries(entry.faults ?? {}).map(([fault, otherwise]) =>
      ruleTrait('grammar', fault, { otherwise }, GRAMMAR_RULES[fault as FaultCode]),
    ),
  ]
}

export function ruleTraits(entry: Entry): Trait[] {
  const constraints = (entry.constraints ?? []).map((rule) =>
    ruleTrait(
      'constraint',
      rule.id,
      rule,
      mapText(rule.message, (words) => inGeneral(entry, words)),
    ),
  )
  return [...constraints, ...grammarTraits(entry)]
}
