// What can stand at the cursor. Names are matched in the catalogue first, so only the entries on offer are read.
import {
  evaluate,
  existsOn,
  fillArguments,
  inForce,
  needsWord,
  newestRelease,
  read,
  type Argument,
  type Dictionary,
  type Entry,
  type Kind,
  type Program,
  type Scene,
  type Text,
} from '@cmddict/core'
import { HOST, LAUNCHER } from '../page/command-page.ts'

export interface Candidate {
  word: string
  summary?: Text
}

/** Words, or the kind of path that the shell should offer by itself. */
export type Offer = Candidate[] | 'file' | 'directory'

export interface Request {
  dictionary: Dictionary
  /** The program that terms and releases belong to. */
  main: Program
  /** The start of the word at the cursor. */
  current: string
  installed: (program: Program) => Promise<string>
}

/** It stands in for the word at the cursor, to see what the parser would take that word for. */
const CURSOR = '\0'

/** Without a release, the names that any release has had. */
function named({ dictionary, current }: Request, parent: string, kind: Kind, release?: string): Candidate[] {
  const offered = (entry: Entry, word: string): boolean =>
    release === undefined ||
    (!entry.hidden && existsOn(entry, [release]) && inForce(entry.names, [release]).some(({ name }) => name === word))
  return dictionary
    .names(parent, kind)
    .filter((word) => word.startsWith(current))
    .flatMap((word) => {
      const entry = dictionary.find(parent, kind, word).find((one) => offered(one, word))
      return entry ? [{ word, summary: entry.summary }] : []
    })
}

function values({ main, current }: Request, { choices, complete }: Entry | Argument, release: string): Offer {
  if (complete === 'file' || complete === 'directory') return complete
  const releases = complete === 'release' ? ['latest', 'installed', ...main.releases.map(({ version }) => version)] : []
  return [
    ...inForce(choices, [release]).map(({ name, summary }) => ({ word: name, summary })),
    ...releases.map((word) => ({ word })),
  ].filter(({ word }) => word.startsWith(current))
}

function terms(request: Request, { line }: Scene): Candidate[] {
  const { dictionary, main, current } = request
  const typed = line.operands.map(({ word }) => word).filter((word) => word !== CURSOR) as string[]
  const [first = ''] = typed
  const isProgram = dictionary.find('', 'program', first).length > 0
  const parent = typed
    .slice(Number(isProgram))
    .reduce((id, word) => dictionary.find(id, 'command', word)[0]?.id ?? word, isProgram ? first : main.id)
  const kinds: Kind[] = current === '' ? ['command'] : ['command', 'flag', 'slash', 'hook']
  return [
    ...kinds.flatMap((kind) => named(request, parent, kind)),
    ...(typed.length === 0 ? named(request, '', 'program') : []),
  ]
}

function flags(request: Request, scene: Scene, wrapped: boolean): Candidate[] {
  const { program, line, moment } = scene
  const inherits = program.flagsAnywhere !== undefined && evaluate(program.flagsAnywhere, scene) === true
  const owners = inherits ? line.commands.map(({ entry }) => entry.id) : [line.command.id]
  return [
    ...owners.flatMap((id) => named(request, id, 'flag', moment.release)),
    ...(wrapped ? named(request, line.command.id, 'option', moment.release) : []),
    ...(wrapped ? [LAUNCHER, HOST].flatMap((id) => named(request, id, 'flag', moment.release)) : []),
  ]
}

/** The line that a command of cmddict's hands on, once the cursor is inside it, and whether our options count there. */
function innerLine({ dictionary, main }: Request, { line, args }: Scene): [string[], boolean] | undefined {
  const { command, commands, operands, strangers } = line
  const from = (index: number): string[] => args.slice(index, -1) as string[]
  if (command.shortFor !== undefined)
    return [[...command.shortFor.split(' '), ...from((commands.at(-1)?.index ?? 0) + 1)], true]
  const [first] = operands
  if (command.arguments?.[0]?.name === 'line' && first && first.word !== CURSOR)
    return [from(first.index), command.id === LAUNCHER]
  const [lead] = command.id === HOST ? strangers : []
  return lead && dictionary.find(main.id, 'flag', lead.name).length > 0
    ? [[main.id, ...from(lead.index)], true]
    : undefined
}

/** `words` are those before the cursor, starting with the program's name. `wrapped` lines are launched by cmddict. */
export async function candidates(
  request: Request,
  [id = '', ...words]: readonly string[],
  wrapped = false,
): Promise<Offer> {
  const { dictionary, current } = request
  const [program] = dictionary.find('', 'program', id) as Program[]
  if (!program) return []
  const release = id === HOST ? newestRelease(program) : await request.installed(program)
  const foreign = (command: Entry, name: string): Entry | undefined =>
    wrapped || id === HOST
      ? [
          ...dictionary.find(command.id, 'option', name),
          ...[LAUNCHER, HOST].flatMap((owner) => dictionary.find(owner, 'flag', name)),
        ][0]
      : undefined
  const parse = (last: string): Scene =>
    read(dictionary, { program: id, args: [...words, last], context: { tty: true } }, release, { foreign })
  const scene = parse(CURSOR)
  const inner = id === HOST ? innerLine(request, scene) : undefined
  if (inner) return candidates(request, ...inner)

  const { line } = scene
  const taking = ({ line: { flags: given } }: Scene): Scene['line']['flags'][number] | undefined =>
    given.find((flag) => flag.values.at(-1)?.word === CURSOR)
  const taker = taking(scene)
  const dashed = current.startsWith('-') && line.separator === undefined
  if (taker && (!dashed || (needsWord(taker.arity) && taker.values.length === 1)))
    return values(request, taker.entry, release)

  const argument = fillArguments(scene).slots.find((slot) => slot.words.at(-1)?.word === CURSOR)?.argument
  const forTerm = argument?.complete === 'term' ? terms(request, scene) : []
  const [assigned] = /^--[^=]+=/.exec(current) ?? []
  if (dashed && assigned !== undefined) {
    const flag = taking(parse(assigned + CURSOR))
    const offer = flag ? values({ ...request, current: current.slice(assigned.length) }, flag.entry, release) : []
    return typeof offer === 'string' ? offer : offer.map((one) => ({ ...one, word: assigned + one.word }))
  }
  if (dashed) return [...flags(request, scene, wrapped), ...forTerm]

  const hidden = line.command === program && program.hidesCommands && evaluate(program.hidesCommands, scene) === true
  const commands = line.operands.length === 1 && !hidden ? named(request, line.command.id, 'command', release) : []
  if (id === HOST && argument?.name === 'line') return named(request, '', 'program').filter(({ word }) => word !== HOST)
  const slashes = argument?.slash && current.startsWith('/') ? named(request, id, 'slash', release) : []
  const own = argument ? values(request, argument, release) : []
  if (typeof own === 'string') return commands.length > 0 ? commands : own
  return [...commands, ...slashes, ...forTerm, ...own]
}
