// Faults of grammar in a line's flags.
import { absentEntry, adviseOnFlag, commandsWithFlag, hintFor, type Wording } from './advice.ts'
import { evaluate } from './condition.ts'
import { mainName } from './dictionary.ts'
import { decide, fault, UNKNOWN, type Finding } from './finding.ts'
import { commandsHidden } from './parse.ts'
import { lastIndexOf, needsWord, takesMany, type Scene, type Stranger } from './scene.ts'
import { excerpt } from './text.ts'

/** Whether an unknown word before a stranger could be a subcommand that has the flag, or a `--` that hides it. */
function excusedByOpenWord(scene: Scene, { name, index, command }: Stranger): boolean {
  const { line, dictionary, args } = scene
  const [first] = line.operands
  if (first && first.index < index && typeof first.word !== 'string' && commandsHidden(scene) !== true) {
    const isGroup = !command.arguments && dictionary.names(command.id, 'command').length > 0
    if (isGroup || commandsWithFlag(dictionary, command, name.split('=', 1)[0] ?? name).length > 0) return true
  }
  const passesWordsOn = command.arguments?.some(({ arity }) => takesMany(arity)) ?? false
  return passesWordsOn && args.slice(0, index).some((word) => typeof word !== 'string' && word.many)
}

/** `lostCommand` is a word that was meant as a subcommand, and is not read as one. */
function isReadAhead(scene: Scene, { name }: Stranger): boolean {
  return scene.program.readAhead?.some(({ word, when }) => word === name && evaluate(when, scene) !== false) ?? false
}

export function strangerFindings(scene: Scene, lostCommand?: Finding): Finding[] {
  const { dictionary, line, moment } = scene
  return line.strangers.flatMap((stranger) => {
    const { name, index, command, entry } = stranger
    if (excusedByOpenWord(scene, stranger) || isReadAhead(scene, stranger)) return []
    const place = { code: 'unknown-flag', token: name, index } as const
    if (entry) {
      const hint = hintFor(command, name)
      const word = (): Wording => ({
        ...absentEntry(dictionary, entry, name, moment.release),
        ...(hint && { fix: hint }),
      })
      return fault(scene, { ...place, entry, word })
    }

    if (lostCommand && lostCommand.index < index) {
      const message = {
        en: `With no \`${lostCommand.token}\` to take it, \`${excerpt(name)}\` is an unknown flag of \`${command.id}\`.`,
        zh: `没有 \`${lostCommand.token}\` 来接收，\`${excerpt(name)}\` 就成了 \`${command.id}\` 的未知 flag。`,
      }
      return fault(scene, { ...place, entry: lostCommand.entry, word: () => ({ message }) })
    }

    const neverSeen = dictionary.find(command.id, 'flag', name.split('=', 1)[0] ?? name).length === 0
    const mayBeReal = neverSeen && (scene.beyond || command.partial)
    const shown = excerpt(name)
    const message = mayBeReal
      ? {
          en: `The dictionary has not seen \`${shown}\` on \`${command.id}\`, and cannot rule it out.`,
          zh: `字典没有见过 \`${command.id}\` 的 \`${shown}\`，也无法排除它存在。`,
        }
      : { en: `\`${command.id}\` has no flag \`${shown}\`.`, zh: `\`${command.id}\` 没有 \`${shown}\` 这个 flag。` }
    const breach = { ...place, entry: command, word: () => ({ message, fix: adviseOnFlag(scene, command, name) }) }
    return mayBeReal ? decide(scene, breach, UNKNOWN) : fault(scene, breach)
  })
}

export function missingValues(scene: Scene): Finding[] {
  return scene.line.flags
    .filter(({ arity, values }) => needsWord(arity) && values.length === 0)
    .flatMap(({ entry, name, index }) => {
      const message = { en: `\`${name}\` needs a value.`, zh: `\`${name}\` 需要一个值。` }
      return fault(scene, { code: 'missing-value', entry, token: name, index, word: () => ({ message }) })
    })
}

export function missingFlags(scene: Scene): Finding[] {
  const { dictionary, line, moment } = scene
  const { command, flags, open } = line
  if (open.length > 0) return []
  return (command.mandatoryFlags ?? [])
    .flatMap((name) => dictionary.find(command.id, 'flag', name))
    .filter((entry) => !flags.some((flag) => flag.entry === entry))
    .flatMap((entry) => {
      const token = mainName(entry)
      const message = { en: `\`${command.id}\` needs \`${token}\`.`, zh: `\`${command.id}\` 必须带上 \`${token}\`。` }
      const index = line.commands.at(-1)?.index ?? -1
      return fault(scene, { code: 'missing-flag', entry, token, index, word: () => ({ message }) }, moment.has(entry))
    })
}

export function repeatedFlags(scene: Scene): Finding[] {
  const single = scene.line.flags.filter(({ entry, arity }) => arity === 'one' && !entry.repeatable)
  const lastUse = new Map(single.map((flag) => [flag.entry, flag]))
  return single.flatMap((flag) => {
    const { entry, name, index, values } = flag
    if (lastUse.get(entry)?.values[0]?.word === values[0]?.word) return []
    const message = {
      en: `\`${name}\` is given again, and only its last value counts.`,
      zh: `\`${name}\` 重复出现，只有最后一个值生效。`,
    }
    return fault(scene, {
      code: 'repeated-flag',
      entry,
      token: name,
      index,
      through: lastIndexOf(flag),
      word: () => ({ message }),
    })
  })
}
