import { causeOf, isFailure, mainName, newestRelease, type Lang } from '@cmddict/core'
import type { Call, Run } from '@cmddict/sdk'
import { ASKING_VARIABLE, EXIT_IS_CMDDICT } from '@cmddict/sdk/installed'
import { COMMANDS } from './commands/index.ts'
import { flagsOf } from './flags.ts'
import { chooseLang, layGroundwork, openSession, type HostSession } from './open-session.ts'
import { openOutput, tell } from './output.ts'
import { route, SELF, type Route } from './route.ts'

function showVersion({ out, version, program }: HostSession): number {
  out.write(`${SELF} ${version} (${program.title} ${program.releases[0]?.version} - ${newestRelease(program)})\n`)
  return 0
}

/** Look-ups are answered at once. oclif is loaded for help, and for a command or a line that needs a plugin. */
async function dispatch(session: HostSession, called: Route, flags: Call['flags']): Promise<number> {
  const { command, args, line } = called
  if (flags.has('--version')) return showVersion(session)
  if (called.wrong && !called.help) throw called.wrong

  const launch: Call['launch'] = async (words) =>
    (await import('./launch/launch.ts')).launch(
      session,
      flags,
      [command, ...called.given.map(({ entry }) => entry)],
      words,
    )
  const perform = async (work?: Run): Promise<number> =>
    work ? work({ session, command, flags, args, launch }) : launch(line ?? [])
  const name = command.id.slice(SELF.length + 1)
  const topic = called.help || command.id === SELF ? command.id.split(' ') : undefined
  if (topic || name === 'help') return (await import('./oclif.ts')).showHelp(session, topic ?? [SELF, ...args])

  const own = command.id.startsWith(SELF) && Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined
  if (own) return perform((await own()).run)
  if (command.plugin === undefined || command.parent !== SELF) return perform()
  return (await import('./oclif.ts')).runCommand(
    session,
    command.plugin,
    mainName(command),
    perform,
    line !== undefined,
  )
}

/** Runs a command line of cmddict's, and gives its exit code. */
export async function main(argv: readonly string[]): Promise<number> {
  if (process.env[ASKING_VARIABLE]) return EXIT_IS_CMDDICT
  // Until the line has been read, the language is a guess, for errors in the configuration or the entries.
  let lang: Lang = chooseLang(argv.includes('--lang') ? argv[argv.indexOf('--lang') + 1] : undefined, undefined)
  try {
    const groundwork = await layGroundwork()
    const called = route(groundwork.dictionary, argv)
    const flags = flagsOf(groundwork.dictionary, called.given, called.owners)
    const session = openSession(groundwork, flags)
    lang = session.lang
    return await dispatch(session, called, flags)
  } catch (error) {
    const err = openOutput(2, lang, process.env)
    const cause = process.env['CMDDICT_DEBUG'] && error instanceof Error ? error.stack : causeOf(error)
    const unexpected = {
      en: `${cause}\nCMDDICT_DEBUG=1 shows where this happened.`,
      zh: `${cause}\n设置 CMDDICT_DEBUG=1 可查看出错位置。`,
    }
    tell(err, isFailure(error) ? error.text : unexpected, 'error')
    return isFailure(error) ? error.exit : 2
  }
}
