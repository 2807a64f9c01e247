// Reads cmddict's own command line: which command it calls, and which line that launches, if any.
import {
  didYouMean,
  excerpt,
  errorsIn,
  Failure,
  flagErrorsIn,
  joinTexts,
  mainName,
  newestRelease,
  programIdOf,
  read,
  takeOptions,
  textOf,
} from '@cmddict/core'
import type { Diagnostic, Dictionary, Entry, GivenFlag, Kind, Program, Scene } from '@cmddict/core'

export const SELF = 'cmddict'
const RUN = `${SELF} run`

export interface Route {
  /** One of cmddict's commands, or cmddict itself if none was named. */
  command: Entry
  given: GivenFlag[]
  /** The commands whose flags and options were on offer. */
  owners: Entry[]
  args: string[]
  /** The program and its arguments, without cmddict's options, if the command launches one. */
  line?: string[]
  help: boolean
  /** Why the call is wrong. It is thrown once the language is known. */
  wrong?: Failure
}

function flagsOfRun(dictionary: Dictionary): Entry[] {
  return dictionary.children(RUN, 'flag')
}

function parseOwn(dictionary: Dictionary, args: readonly string[]): Scene {
  const self = dictionary.program(SELF)
  // The options of a launch may lead, and may follow a plugin's command.
  const foreign = (command: Entry, name: string): Entry | undefined =>
    command === self || command.plugin ? dictionary.find(RUN, 'flag', name)[0] : undefined
  return read(dictionary, { program: SELF, args, context: {} }, newestRelease(self), { foreign })
}

/** The index of the first word that is neither one of cmddict's leading options nor the value of one. */
function firstWordAt({ line, args }: Scene): number {
  const places = [line.commands[1], line.operands[0], line.strangers[0]].map((one) => one?.index)
  return Math.min(...[...places, line.separator].map((index) => index ?? args.length))
}

function pluginEntry(dictionary: Dictionary, word: string): Entry | undefined {
  const name = word.startsWith('--')
    ? (word.split('=', 1)[0] ?? word)
    : word.replace(/^(-\w).+/s, '$1').replace(/\s.*/s, '')
  const kinds: Kind[] = ['command', 'flag', 'option', 'slash']
  return dictionary
    .names('', 'program')
    .filter((program) => program !== SELF)
    .flatMap((program) => kinds.flatMap((kind) => dictionary.find(program, kind, name)))
    .find(({ plugin }) => plugin !== undefined)
}

function wrongCall({ id }: Entry, [first]: readonly Diagnostic[]): Failure | undefined {
  const help = `${id.startsWith(SELF) ? id : RUN} --help`
  return (
    first && new Failure(joinTexts([first.message, first.fix, { en: `See \`${help}\`.`, zh: `详见 \`${help}\`。` }]))
  )
}

function launchRoute(dictionary: Dictionary, own: Route, [program = '', ...words]: readonly string[]): Route {
  if (!dictionary.names('', 'program').includes(program)) return { ...own, line: [program, ...words] }
  const general = [...dictionary.children(SELF, 'flag').filter(({ ends }) => !ends), ...flagsOfRun(dictionary)]
  const { args, options, scene } = takeOptions(dictionary, program, words, general)
  // Behind `run --`, the help flag is the program's own.
  const help = own.command.id !== RUN && scene.line.flags.some(({ entry }) => entry.ends === 'after-parsing')
  const wrong = own.wrong ?? wrongCall(own.command, flagErrorsIn(scene, options))
  return {
    ...own,
    given: [...own.given, ...options],
    owners: [...own.owners, scene.line.command],
    line: [program, ...args],
    help: own.help || help,
    wrong,
  }
}

function ownRoute(dictionary: Dictionary, scene: Scene): Route {
  const { line, args } = scene
  const { command } = line
  // A term can be a flag's name, so for those commands a word that is no flag of theirs is part of the term.
  const takesTerm = command.arguments?.some(({ complete }) => complete === 'term') ?? false
  const terms = takesTerm ? line.strangers.map(({ index }) => ({ index, word: args[index] ?? '' })) : []
  const operands = [...line.operands, ...terms].toSorted((one, other) => one.index - other.index)
  const errors = errorsIn({ ...scene, line: { ...line, operands, strangers: takesTerm ? [] : line.strangers } })
  const misplaced = line.flags.find(({ entry }) => entry.parent === RUN && command.id !== RUN && !command.plugin)
  const onlyLaunches =
    misplaced &&
    new Failure({
      en: `\`${misplaced.name}\` is only for commands that launch a program.`,
      zh: `\`${misplaced.name}\` 只能用于会启动程序的命令。`,
    })
  return {
    command,
    given: line.flags,
    owners: [...line.commands.map(({ entry }) => entry), ...(command.plugin ? [dictionary.get(RUN) ?? command] : [])],
    args: operands.map(({ word }) => textOf(word)),
    help: line.flags.some(({ entry }) => entry.ends === 'after-parsing'),
    wrong: wrongCall(command, errors) ?? onlyLaunches,
  }
}

/** Where a command takes a whole line, all that follows the program's name belongs to it, `--` or no `--`. */
function parseUpToLine(dictionary: Dictionary, argv: readonly string[]): Scene {
  const scene = parseOwn(dictionary, argv)
  const { command, operands, separator = Infinity } = scene.line
  const start = operands[0]?.index ?? Infinity
  return command.arguments?.[0]?.name === 'line' && start < separator
    ? parseOwn(dictionary, argv.toSpliced(start, 0, '--'))
    : scene
}

function unknownWord(dictionary: Dictionary, self: Program, word: string): Failure {
  const shown = excerpt(word)
  const isProgram = dictionary.names('', 'program').includes(word)
  const advice = isProgram
    ? { en: `To launch it, write \`${RUN} -- ${word} ...\`.`, zh: `要启动它，请写 \`${RUN} -- ${word} ...\`。` }
    : didYouMean(word, dictionary.names(self.id, word.startsWith('-') ? 'flag' : 'command'))
  const cause = { en: `\`${shown}\` is not a command of cmddict.`, zh: `\`${shown}\` 不是 cmddict 的命令。` }
  return new Failure(joinTexts([cause, advice, { en: `See \`${SELF} --help\`.`, zh: `详见 \`${SELF} --help\`。` }]))
}

export function route(dictionary: Dictionary, argv: readonly string[]): Route {
  const whole = parseUpToLine(dictionary, argv)
  const at = firstWordAt(whole)
  const [leading, [word, ...rest]] = [argv.slice(0, at), argv.slice(at)]
  const leadingOnly = (...words: string[]): Route => ownRoute(dictionary, parseOwn(dictionary, [...leading, ...words]))
  if (word === undefined) return leadingOnly()

  const [named] = dictionary.find(SELF, 'command', word)
  if (named?.shortFor) return launchRoute(dictionary, leadingOnly(word), [...named.shortFor.split(' '), ...rest])
  if (named) {
    const own = ownRoute(dictionary, whole)
    return own.command.id === RUN && own.args.length > 0 ? launchRoute(dictionary, own, own.args) : own
  }

  const entry = pluginEntry(dictionary, word)
  if (!entry) return { ...leadingOnly(), help: false, wrong: unknownWord(dictionary, whole.program, word) }
  const twins = dictionary.children(SELF, 'command').filter(({ plugin }) => plugin === entry.plugin)
  const twin = entry.kind === 'slash' ? twins.find((one) => `/${mainName(one)}` === mainName(entry)) : undefined
  if (twin) return route(dictionary, [...leading, mainName(twin), ...rest])
  const own = {
    ...leadingOnly('run', '--', word),
    command: twins.find(({ shortFor }) => shortFor === entry.id) ?? entry,
  }
  return launchRoute(dictionary, own, [programIdOf(entry), word, ...rest])
}
