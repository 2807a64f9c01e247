// Turns a help page into facts. No sentence of the page is kept.
import type { Arity } from '@cmddict/core/entry'

const USAGE = /^(?:Usage:|USAGE\n) +claude\b(.*)/im
const FLAG_ROW = /^ {2,4}(-[^\s,]+(?:, -[^\s,]+)*(?: (?:<[^>]+>\S*|\[[^\]]+\]))?)(.*)/
const COMMAND_ROW = /^ {2}([a-z][\w|-]*)((?: [<[][^>\]]+[>\]])*)(?: {2}|$)/
const PLACEHOLDER = /<[^>]+>|\[[^\]]+\]/g

/** The command that a page is about: its words after the program's name, each with its aliases. */
export function usageOf(page: string): string[][] | undefined {
  const line = USAGE.exec(page)?.[1]
  return line
    ?.match(/^(?: [a-z][\w|-]*)*/)?.[0]
    .split(' ')
    .slice(1)
    .map((word) => word.split('|'))
}

/** Commander writes every page but those of the commands that read their own arguments. */
export function isCommanders(page: string): boolean {
  return /^ {2}-h, --help\s+display help for command/im.test(page)
}

export function helpFacts(page: string): string[] {
  const usage = USAGE.exec(page)?.[1] ?? ''
  const facts = isCommanders(page) ? argumentFacts(usage) : ['own-parser']
  for (const { heading, row } of rowsOf(page)) {
    const [, term, about = ''] = FLAG_ROW.exec(row) ?? []
    const command = /^(?:Commands|Subcommands|Service lifecycle)\b/i.test(heading) && COMMAND_ROW.exec(row)?.[1]
    if (term && !/^Examples?\b/i.test(heading)) facts.push(...flagFacts(term, about))
    else if (command) facts.push(...commandFacts(command))
  }
  const mentioned = page.match(/(?<![\w-])--[a-z][a-zA-Z-]*[a-z]/g) ?? []
  const unlisted = mentioned.filter((name) => !facts.some((fact) => fact.startsWith(`flag ${name} `)))
  return [...facts, ...unlisted.map((name) => `mentions ${name}`)]
}

/** What a page says of a subcommand that has no page of its own: its arguments, and the flags set in under it. */
export function rowFacts(page: string, name: string): string[] {
  const row = rowsOf(page).find((candidate) => COMMAND_ROW.exec(candidate.row)?.[1] === name)?.row ?? ''
  const flags = [...row.matchAll(/\n +(--[\w-]+(?: <[^>]+>)?) {2}/g)].flatMap(([, term = '']) => flagFacts(term, ''))
  return [...argumentFacts(COMMAND_ROW.exec(row)?.[2] ?? ''), ...flags]
}

/** Reads a term such as `-s, --scope <scope>`, and the notes that commander puts after its description. */
export function flagFacts(term: string, about: string): string[] {
  const twins = /^--\[no-\](\S+)/.exec(term)?.[1]
  if (twins) return [`flag --${twins} none`, `flag --no-${twins} none`]

  const placeholder = term.match(PLACEHOLDER)?.[0]
  const names = term.replace(/ ?=?[<[].*/, '').split(', ')
  const main = names.find((name) => name.startsWith('--')) ?? names[0]
  const notes = about.replaceAll(/\s+/g, ' ')
  const choices = /\(choices: ((?:"[^"]*"(?:, )?)+)/.exec(notes)?.[1]?.match(/(?<=^"|, ")[^"]*/g) ?? []
  const fallback = /(?:\(|, )default: (?:"([^"]+)"|(\d+))(?:, \w+: [^()]+)?\) ?$/.exec(notes)
  return [
    ...names.map((name) => `flag ${name} ${placeholder ? arityOf(placeholder) : 'none'}`),
    ...names.filter((name) => name !== main).map((name) => `alias ${name} ${main}`),
    ...(placeholder ? [`label ${main} ${labelOf(placeholder)}`] : []),
    ...choices.map((choice) => `choice ${main} ${choice}`),
    // A default that is a path is the sandbox's own folder.
    ...(fallback && !fallback[1]?.startsWith('/') ? [`default ${main} ${fallback[1] ?? fallback[2]}`] : []),
  ]
}

function commandFacts(term: string): string[] {
  const [name, ...aliases] = term.split('|')
  return [`command ${name}`, ...aliases.map((alias) => `also-for ${name} ${alias}`)]
}

function argumentFacts(usage: string): string[] {
  return (usage.match(PLACEHOLDER) ?? [])
    .filter((placeholder) => !['[options]', '[command]'].includes(placeholder))
    .flatMap((word, index) => [`argument ${index} ${arityOf(word)}`, `label ${index} ${labelOf(word)}`])
}

function arityOf(placeholder: string): Arity {
  if (placeholder.startsWith('<')) return placeholder.endsWith('...>') ? 'many' : 'one'
  return placeholder.endsWith('...]') ? 'any' : 'optional'
}

function labelOf(placeholder: string): string {
  return placeholder.replaceAll(/[<>[\]=]|\.\.\./g, '')
}

/** A row runs on through the lines that are set in further. Its description is all on its first line afterwards. */
function rowsOf(page: string): { heading: string; row: string }[] {
  let heading = ''
  return page.split(/\n(?! {5})/).map((row) => {
    if (/^\S/.test(row)) heading = row
    return { heading, row: /^ +-/.test(row) ? row.replaceAll('\n', ' ') : row.replace('\n', '  \n') }
  })
}
