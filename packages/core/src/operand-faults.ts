// Faults of grammar in the words that are not flags: subcommands, arguments and slash commands.
import { absentEntry, didYouMean, hintFor, namesOn, type Wording } from './advice.ts'
import { fillArguments, findSwallowed } from './arguments.ts'
import { decide, fault, UNKNOWN, type Breach, type Finding } from './finding.ts'
import { commandsHidden, lookUp } from './parse.ts'
import { lastIndexOf, needsWord, textOf, type Placed, type Scene } from './scene.ts'
import { editDistance } from './suggest.ts'
import { excerpt, joinTexts, type Text } from './text.ts'

const COMMAND_WORD = /^[a-z][a-z-]*$/i

function atCommand({ line }: Scene): Pick<Breach, 'entry' | 'token' | 'index'> {
  const { name = '', index = -1 } = line.commands.at(-1) ?? {}
  return { entry: line.command, token: name, index }
}

/** Points at the flag that took the word that an argument lacks, if one did. */
export function blameSwallower(scene: Scene, wording: Wording): Omit<Breach, 'code' | 'entry'> | undefined {
  const swallowed = findSwallowed(scene)
  if (!swallowed) return undefined
  const { flag, value } = swallowed
  const shown = excerpt(textOf(value.word))
  const took: Text = {
    en: `\`${flag.name}\` takes "${shown}" as its value.`,
    zh: `“${shown}”被 \`${flag.name}\` 当成了自己的值。`,
  }
  const fix = wording.fix ?? {
    en: `Put the argument before \`${flag.name}\`.`,
    zh: `请把该参数写在 \`${flag.name}\` 之前。`,
  }
  const message = joinTexts([wording.message, took])
  return {
    token: flag.name,
    index: flag.index,
    through: lastIndexOf(flag),
    value: shown,
    word: () => ({ message, fix }),
  }
}

/** A command that only groups others must be followed by one of them. */
export function groupFindings(scene: Scene): Finding[] | undefined {
  const { dictionary, line, moment } = scene
  const { command } = line
  if (command.standalone || command.arguments || dictionary.names(command.id, 'command').length === 0) return undefined
  const names = (): string[] => namesOn(dictionary, command.id, 'command', moment.release)
  const choose = (): Text => ({
    en: `Choose one of: ${names().join(', ')}.`,
    zh: `可选的子命令：${names().join('、')}。`,
  })
  const [first] = line.operands
  if (!first) {
    const message = { en: `\`${command.id}\` needs a subcommand.`, zh: `\`${command.id}\` 需要一个子命令。` }
    const breach = { code: 'missing-command', ...atCommand(scene), word: () => ({ message, fix: choose() }) } as const
    return line.strangers.length > 0 ? undefined : fault(scene, breach, line.open.length === 0)
  }
  const { word: token, index } = first
  if (typeof token !== 'string' || token === 'help') return []
  const place = { code: 'unknown-command', token, index } as const
  const entry = lookUp(scene, command, 'command', token)?.entry
  if (entry) return fault(scene, { ...place, entry, word: () => absentEntry(dictionary, entry, token, moment.release) })
  const message = {
    en: `\`${command.id}\` has no known subcommand \`${excerpt(token)}\`.`,
    zh: `\`${command.id}\` 没有已知的子命令 \`${excerpt(token)}\`。`,
  }
  const word = (): Wording => ({ message, fix: hintFor(command, token) ?? didYouMean(token, names()) ?? choose() })
  const breach = { ...place, entry: command, word }
  return scene.beyond || command.partial ? decide(scene, breach, UNKNOWN) : fault(scene, breach)
}

/** A program compares a word only with the subcommands that its parser lists. */
function isSuggested(scene: Scene, name: string): boolean {
  const match = lookUp(scene, scene.line.command, 'command', name)
  return match?.present === true && !match.entry.hidden && !match.entry.follows
}

/** A first argument that was meant as a subcommand. */
export function wouldBeCommand(scene: Scene): Finding[] {
  const { dictionary, line, moment } = scene
  const { command, operands } = line
  const { word: token, index = 0 } = operands[0] ?? {}
  if (typeof token !== 'string' || !COMMAND_WORD.test(token)) return []
  const hidden = commandsHidden(scene) === true
  // Where subcommands are off, a single word is a plain argument, whatever it spells.
  if (hidden && operands.length === 1) return []

  const place = { code: 'absent-command', token, index } as const
  const match = lookUp(scene, command, 'command', token)
  if (match?.present && index === 0) {
    const message = {
      en: `A word after \`${token}\` turns subcommands off.`,
      zh: `\`${token}\` 之后的某个词使子命令失效。`,
    }
    return fault(scene, { ...place, entry: match.entry, word: () => ({ message }) })
  }
  if (match?.present) {
    const message = {
      en: `The flags before \`${token}\` turn subcommands off.`,
      zh: `\`${token}\` 之前的 flag 使子命令失效。`,
    }
    const fix = { en: `Start the line with \`${match.entry.id}\`.`, zh: `请以 \`${match.entry.id}\` 开头。` }
    return fault(scene, { ...place, entry: match.entry, word: () => ({ message, fix }) })
  }
  if (match) {
    const { entry } = match
    return fault(scene, { ...place, entry, word: () => absentEntry(dictionary, entry, token, moment.release) })
  }
  const everNames = dictionary.names(command.id, 'command')
  if (hidden || everNames.length === 0) return []

  const hint = hintFor(command, token)
  const message = {
    en: `\`${token}\` is not a known subcommand of \`${command.id}\`.`,
    zh: `\`${token}\` 不是 \`${command.id}\` 的已知子命令。`,
  }
  const word = (): Wording => ({
    message,
    fix: hint ?? didYouMean(token, namesOn(dictionary, command.id, 'command', moment.release)),
  })
  const breach = { ...place, entry: command, word }
  if (scene.beyond) return decide(scene, breach, UNKNOWN)
  const nearMiss = everNames.some(
    (name) =>
      Math.abs(name.length - token.length) <= 1 &&
      editDistance(token.toLowerCase(), name) <= 1 &&
      isSuggested(scene, name),
  )
  const mistyped = nearMiss ? fault(scene, { ...breach, code: 'mistyped-command' }) : []
  return mistyped.length === 0 && hint ? fault(scene, breach) : mistyped
}

function slashFindings(scene: Scene, { word, index }: Placed): Finding[] {
  const { dictionary, program, moment, context } = scene
  const token = typeof word === 'string' ? /^\/[a-z][\w:-]*(?=\s|$)/i.exec(word)?.[0] : undefined
  if (token === undefined) return []
  const match = lookUp(scene, program, 'slash', token)
  if (match?.present === true || context.definesSlash?.(token)) return []
  const place = { code: 'absent-slash', token, index } as const
  if (match) {
    const { entry, present } = match
    return fault(
      scene,
      { ...place, entry, word: () => absentEntry(dictionary, entry, token, moment.release) },
      present || true,
    )
  }
  const message = {
    en: `\`${token}\` is not built in. It may be a skill or a command of your own.`,
    zh: `\`${token}\` 不是内置命令，可能是 skill 或自定义命令。`,
  }
  const wording = (): Wording => ({
    message,
    fix: didYouMean(token, namesOn(dictionary, program.id, 'slash', moment.release)),
  })
  return decide(scene, { ...place, code: 'unknown-slash', entry: program, word: wording }, UNKNOWN)
}

export function argumentFindings(scene: Scene): Finding[] {
  const { line } = scene
  const { command } = line
  const { slots, extra } = fillArguments(scene)
  const findings = slots.flatMap(({ argument, words: [first] }) =>
    argument.slash && first ? slashFindings(scene, first) : [],
  )
  // An unknown word or flag may hold an argument, or take one as its value.
  if (line.open.length > 0 || line.strangers.length > 0) return findings

  const lacking = slots.find(({ argument, words }) => needsWord(argument.arity) && words.length === 0)?.argument
  if (lacking) {
    const message = {
      en: `\`${command.id}\` needs <${lacking.name}>.`,
      zh: `\`${command.id}\` 缺少参数 <${lacking.name}>。`,
    }
    const breach = { ...atCommand(scene), word: () => ({ message }), ...blameSwallower(scene, { message }) }
    findings.push(
      ...fault(scene, { ...breach, code: 'missing-argument', value: lacking.name }, scene.moment.has(lacking)),
    )
  }
  const [surplus] = extra
  if (surplus) {
    const token = textOf(surplus.word)
    const message = {
      en: `\`${command.id}\` has no place for "${excerpt(token)}".`,
      zh: `“${excerpt(token)}”是 \`${command.id}\` 的多余参数。`,
    }
    const fix =
      slots.length > 0
        ? {
            en: 'Quote the words that belong together, or leave it out.',
            zh: '请用引号把属于同一参数的词括起来，或者删掉它。',
          }
        : { en: 'Leave it out.', zh: '请删掉它。' }
    const { index } = surplus
    findings.push(
      ...fault(scene, { code: 'extra-argument', entry: command, token, index, word: () => ({ message, fix }) }),
    )
  }
  return findings
}
