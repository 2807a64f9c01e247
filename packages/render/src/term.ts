// Finds the entry that a user means by a few words. It goes by the catalogue's names, and reads only what matches.
import {
  closest,
  excerpt,
  Failure,
  holds,
  joinTexts,
  quoteWord,
  type Dictionary,
  type Entry,
  type Kind,
} from '@cmddict/core'
import { code } from './markup.ts'

const KINDS: readonly Kind[] = ['command', 'flag', 'slash', 'hook', 'option']
const CANDIDATE_LIMIT = 12

export interface Match {
  entry: Entry
  /** The name that the term matched. */
  name: string
}

type Likeness = (name: string, typed: string) => boolean

const bare = (name: string): string => name.toLowerCase().replaceAll(/^\/|[-_]/g, '')
const exactly: Likeness = (name, typed) => name === typed
/** Case, dashes and the slash may differ, but a term that starts like a flag or a slash command is one. */
const loosely: Likeness = (name, typed) => bare(name) === bare(typed) && (!/^[-/]/.test(typed) || name[0] === typed[0])

/** The ids of a command and of all below it. An alias gives an id under which nothing is filed. */
function commandsFrom(dictionary: Dictionary, id: string): string[] {
  return [id, ...dictionary.names(id, 'command').flatMap((name) => commandsFrom(dictionary, `${id} ${name}`))]
}

function descend(
  dictionary: Dictionary,
  parent: string,
  [word = '', ...rest]: readonly string[],
  like: Likeness,
): Match[] {
  const kinds: readonly Kind[] = rest.length > 0 ? ['command'] : KINDS
  const matches = (parent === '' ? (['program'] as const) : kinds).flatMap((kind) =>
    dictionary
      .names(parent, kind)
      .filter((name) => like(name, word))
      .flatMap((name) => dictionary.find(parent, kind, name).map((entry) => ({ entry, name }))),
  )
  return rest.length === 0 ? matches : matches.flatMap(({ entry }) => descend(dictionary, entry.id, rest, like))
}

function suggestion(dictionary: Dictionary, programs: readonly string[], words: readonly string[]): string | undefined {
  const named = programs.includes(words[0] ?? '') && words.length > 1
  let scopes = named ? words.slice(0, 1) : programs
  const meant: string[] = words.slice(0, Number(named))
  for (const word of words.slice(meant.length)) {
    const namesIn = (ids: readonly string[]): string[] =>
      ids.flatMap((id) => KINDS.flatMap((kind) => dictionary.names(id, kind)))
    const name =
      closest(word, [...namesIn(scopes), ...(meant.length === 0 ? programs : [])]) ??
      (words.length === 1 ? closest(word, namesIn(scopes.flatMap((id) => commandsFrom(dictionary, id)))) : undefined)
    if (name === undefined) return undefined
    scopes =
      meant.length === 0 && programs.includes(name)
        ? [name]
        : scopes.flatMap((id) => dictionary.find(id, 'command', name).map((entry) => entry.id))
    meant.push(name)
  }
  return meant.join(' ')
}

/**
 * The best matches, which are several if the term is ambiguous, and the other entries of nearly the same name.
 * The top level goes before subcommands, then `program` before other programs, then an exact name before a loose one.
 */
export function lookUpTerm(
  dictionary: Dictionary,
  program: string,
  term: readonly string[],
): { best: Match[]; others: Entry[] } {
  const words = term
    .flatMap((word) => word.split(/\s+/))
    .filter((word) => word !== '')
    .map((word) => word.replace(/^(-[^=]+)=.*/, '$1'))
  const rest = dictionary.names('', 'program').filter((id) => id !== program)
  const search = (parents: readonly string[], like: Likeness): Match[] =>
    parents.flatMap((parent) => descend(dictionary, parent, words, like))
  const below = (ids: readonly string[]): string[] => ids.flatMap((id) => commandsFrom(dictionary, id).slice(1))
  const tiers = [
    () => search([''], exactly),
    ...[[program], [''], rest].flatMap((ids) => [exactly, loosely].map((like) => () => search(ids, like))),
    ...[[program], rest].flatMap((ids) => [exactly, loosely].map((like) => () => search(below(ids), like))),
  ]
  for (const tier of words.length > 0 ? tiers : []) {
    const best = tier()
    if (best.length === 0) continue
    const others = search([program, ...rest], loosely)
      .map(({ entry }) => entry)
      .filter((entry) => !best.some((one) => one.entry === entry))
    return { best, others: [...new Set(others)] }
  }

  const typed = excerpt(words.join(' '))
  const meant =
    typed === words.join(' ') && typed !== '' ? suggestion(dictionary, [program, ...rest], words) : undefined
  const hunt = code(`cmddict search -- ${quoteWord(typed)}`)
  throw new Failure(
    joinTexts([
      { en: `No entry is named ${code(typed)}.`, zh: `没有名为 ${code(typed)} 的条目。` },
      meant === undefined
        ? { en: `To look through the entries' text: ${hunt}`, zh: `可以在条目的正文中查找：${hunt}` }
        : { en: `Did you mean ${code(meant)}?`, zh: `是不是想查 ${code(meant)}？` },
    ]),
  )
}

/** Among several matches, the only one that goes by that name on the release. Throws a Failure if that does not settle it. */
export function settle(matches: readonly Match[], release: string): Entry {
  const current = matches.filter(
    ({ entry, name }) =>
      holds(entry, release) && entry.names.some((alias) => alias.name === name && holds(alias, release)),
  )
  const entries = [...new Set((current.length > 0 ? current : matches).map(({ entry }) => entry))]
  // A name that moved from one entry to another is, failing all else, the one whose main name it is.
  const owners = entries.filter(({ id }) => matches.every(({ entry, name }) => `${entry.parent} ${name}` === id))
  const [only, second] = owners.length === 1 ? owners : entries
  if (only && !second) return only
  const lines = entries
    .slice(0, CANDIDATE_LIMIT)
    .map(({ id, summary }) => ({ en: `- ${code(id)}: ${summary.en}`, zh: `- ${code(id)}：${summary.zh}` }))
  const more = entries.length - lines.length
  const lead = {
    en: 'Several entries go by that name. Give one of these, in quotes:',
    zh: '有多个条目叫这个名字，请指明其中一个（加上引号）：',
  }
  throw new Failure(
    joinTexts(
      [lead, ...lines, more > 0 ? { en: `- and ${more} more`, zh: `- 另有 ${more} 个` } : undefined],
      '\n',
      '\n',
    ),
  )
}
