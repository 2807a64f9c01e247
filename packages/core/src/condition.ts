import { findSwallowed, wordsOfArgument } from './arguments.ts'
import { matches } from './pattern.ts'
import type { Comparison, Condition } from './rule.ts'
import type { GivenFlag, Placed, Scene } from './scene.ts'
import { every, not, some, type Truth } from './truth.ts'

/** The last use of a flag, under any of its names. */
export function findFlag({ line }: Pick<Scene, 'line'>, name: string): GivenFlag | undefined {
  return line.flags.findLast(({ entry }) => entry.names.some((alias) => alias.name === name))
}

function compare(scene: Scene, { equals, matches: pattern, sameAs }: Comparison, values: readonly Placed[]): Truth {
  if (sameAs !== undefined) {
    const other = findFlag(scene, sameAs)?.values[0]?.word
    return typeof other === 'string' && compare(scene, { equals: [other] }, values)
  }
  if (equals === undefined && pattern === undefined) return true
  return some(values, ({ word }) => {
    if (typeof word !== 'string') return 'word'
    return (equals?.includes(word) ?? true) && (pattern === undefined || matches(pattern, word))
  })
}

/** What is not on the line may still be inside a word that is not known. */
function missing({ line }: Scene): Truth {
  return line.open.length > 0 ? 'word' : false
}

/** Where a program that scans its raw words sees the flags end. The parser may not have come that far yet. */
function separatorOf({ args }: Scene): number {
  return args.includes('--') ? args.indexOf('--') : args.length
}

export function evaluate(condition: Condition, scene: Scene): Truth {
  const { context, line } = scene
  if ('named' in condition) {
    const named = scene.program.conditions?.[condition.named]
    return named ? evaluate(named, scene) : 'context'
  }
  if ('all' in condition) return every(condition.all, (part) => evaluate(part, scene))
  if ('any' in condition) return some(condition.any, (part) => evaluate(part, scene))
  if ('not' in condition) return not(evaluate(condition.not, scene))
  if ('flag' in condition) {
    const flag = findFlag(scene, condition.flag)
    return flag ? compare(scene, condition, flag.values) : missing(scene)
  }
  if ('argument' in condition) {
    const words = wordsOfArgument(scene, condition.argument)
    if (words.length === 0) return missing(scene)
    return words.every(({ index }) => line.open.includes(index)) ? 'word' : compare(scene, condition, words)
  }
  if ('swallowed' in condition) {
    if (wordsOfArgument(scene, condition.swallowed).length > 0) return false
    const foreign = findSwallowed(scene)?.foreign ?? false
    return foreign === true ? not(missing(scene)) : foreign
  }
  if ('argumentAfter' in condition) {
    const flag = findFlag(scene, condition.argumentAfter)
    const next = flag && line.operands.find(({ index }) => index === flag.index + 1)
    return next ? !line.open.includes(next.index) || 'word' : false
  }
  if ('leading' in condition) {
    const [first] = wordsOfArgument(scene, condition.leading)
    return first !== undefined && first.index - 1 === line.commands.at(-1)?.index
  }
  if ('word' in condition) return scene.args.slice(0, separatorOf(scene)).includes(condition.word)
  if ('wordAfterSeparator' in condition) return scene.args.includes(condition.wordAfterSeparator, separatorOf(scene))
  if ('command' in condition) return line.command.id === condition.command
  if ('context' in condition) return context[condition.context] ?? 'context'
  if ('setting' in condition)
    return context.setting?.(condition.setting, (flag) => findFlag(scene, flag)?.values[0]?.word) ?? 'context'
  if ('env' in condition) return context.env?.(condition.env) ?? 'context'
  return scene.moment.has(condition)
}

/** Whether a condition is about an argument being there, so that a flag which took the word can be blamed. */
export function asksForArgument(condition: Condition | undefined): boolean {
  if (condition === undefined) return false
  if ('all' in condition) return condition.all.some(asksForArgument)
  if ('any' in condition) return condition.any.some(asksForArgument)
  return 'swallowed' in condition || ('argument' in condition && !condition.equals && !condition.matches)
}
