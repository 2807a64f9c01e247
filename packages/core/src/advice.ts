// The words for a name that a release does not have: when it comes or went, and what to write instead.
import { mainName, programIdOf, type Dictionary } from './dictionary.ts'
import type { Boundary, Entry, Gated, Kind, Program } from './entry.ts'
import { holds } from './gate.ts'
import type { Diagnostic } from './line.ts'
import type { Scene } from './scene.ts'
import { closest } from './suggest.ts'
import type { Text } from './text.ts'
import { compareVersions } from './version.ts'

export type Wording = Pick<Diagnostic, 'message' | 'fix' | 'replacement'>

/** A boundary in prose: its release, or its bracket. */
export function boundaryText({ at, after }: Boundary): string {
  return after === undefined ? at : `(${after}, ${at}]`
}

export function didYouMean(word: string, candidates: Iterable<string>): Text | undefined {
  const meant = closest(word, candidates)
  return meant === undefined ? undefined : { en: `Did you mean \`${meant}\`?`, zh: `是不是想写 \`${meant}\`？` }
}

/** Says which release brings or removed a thing that `release` lacks. */
export function absence(program: Program, thing: Gated, name: string, release: string): Wording {
  const { title } = program
  const coming = thing.gate?.find(({ since }) => since && compareVersions(since.at, release) > 0)?.since
  if (coming) {
    return {
      message: { en: `\`${name}\` needs ${title} ${coming.at}.`, zh: `\`${name}\` 需要 ${title} ${coming.at}。` },
      fix: { en: `Use ${coming.at} or later, or do without it.`, zh: `请使用 ${coming.at} 或更新的版本，或者不用它。` },
    }
  }
  const gone = thing.gate?.findLast(({ until }) => until)?.until
  const when = gone ? boundaryText(gone) : release
  return {
    message: { en: `\`${name}\` was removed in ${title} ${when}.`, zh: `\`${name}\` 已在 ${title} ${when} 中移除。` },
    fix: { en: 'Do without it.', zh: '请不要再使用它。' },
  }
}

function replacementOf(dictionary: Dictionary, entry: Entry, release: string): Partial<Wording> {
  const successor = entry.replacedBy === undefined ? undefined : dictionary.get(entry.replacedBy)
  if (!successor || holds(successor, release) !== true) return {}
  const sibling = successor.parent === entry.parent
  const name = sibling || successor.kind === 'slash' ? mainName(successor) : successor.id
  return {
    fix: { en: `Use \`${name}\` instead.`, zh: `请改用 \`${name}\`。` },
    replacement: entry.renamed && sibling ? name : undefined,
  }
}

/** The same for an entry, which may have a successor, or exist on this release under another of its names. */
export function absentEntry(dictionary: Dictionary, entry: Entry, name: string, release: string): Wording {
  const program = dictionary.program(programIdOf(entry))
  if (holds(entry, release) === false) {
    return { ...absence(program, entry, name, release), ...replacementOf(dictionary, entry, release) }
  }
  const alias = entry.names.find((one) => one.name === name) ?? entry
  const other = entry.names.find((one) => holds(one, release) === true)?.name
  const wording = absence(program, alias, name, release)
  if (other === undefined) return wording
  return { ...wording, fix: { en: `Write \`${other}\`.`, zh: `请写成 \`${other}\`。` }, replacement: other }
}

export function hintFor(command: Entry, word: string): Text | undefined {
  return command.hints?.find(({ typed }) => typed.includes(word))?.fix
}

/** The names that a release has under a command. */
export function namesOn(dictionary: Dictionary, parent: string, kind: Kind, release: string): string[] {
  return dictionary
    .children(parent, kind)
    .filter((entry) => holds(entry, release) !== false)
    .flatMap(({ names }) => names.filter((alias) => holds(alias, release) !== false).map(({ name }) => name))
}

/** The commands at any depth below one that have had a flag of this name. */
export function commandsWithFlag(dictionary: Dictionary, command: Entry, name: string): Entry[] {
  return dictionary
    .children(command.id, 'command')
    .flatMap((child) => [
      ...(dictionary.find(child.id, 'flag', name).length > 0 ? [child] : []),
      ...commandsWithFlag(dictionary, child, name),
    ])
}

/** What to do about a flag that a command has never had. */
export function adviseOnFlag({ dictionary, moment, line }: Scene, command: Entry, typed: string): Text | undefined {
  const name = typed.split('=', 1)[0] ?? typed
  const names = namesOn(dictionary, command.id, 'flag', moment.release)
  if (name !== typed && names.includes(name)) {
    return { en: `\`${name}\` takes no value: write it alone.`, zh: `\`${name}\` 不带值，请单独书写。` }
  }
  const hint = hintFor(command, name)
  if (hint) return hint
  if (/\s/.test(name) || (command.arguments ?? []).some(({ arity }) => arity === 'any')) {
    const first = name.split(/\s/, 1)[0] ?? name
    if (names.includes(first)) {
      return {
        en: `\`${first}\` and what follows it must be separate words.`,
        zh: `\`${first}\` 与后面的内容必须是各自独立的词。`,
      }
    }
    return {
      en: 'If it is meant as an argument, put `--` before the arguments.',
      zh: '如果它是参数的一部分，请在参数前加上 `--`。',
    }
  }
  const above = line.commands.findIndex(
    ({ entry }) => entry !== command && dictionary.find(entry.id, 'flag', name).length > 0,
  )
  const next = above === -1 ? undefined : line.commands[above + 1]?.name
  if (next !== undefined) {
    return {
      en: `As a flag of the command above, it goes before \`${next}\`.`,
      zh: `它是上一级命令的 flag，应写在 \`${next}\` 之前。`,
    }
  }
  const near = didYouMean(name, names)
  const owners = near ? [] : commandsWithFlag(dictionary, command, name).filter((one) => holds(one, moment.release))
  if (owners.length === 0) return near
  const shown = owners.slice(0, 3).map(({ id }) => `\`${id}\``)
  return { en: `It is a flag of ${shown.join(', ')}.`, zh: `它是 ${shown.join('、')} 的 flag。` }
}
