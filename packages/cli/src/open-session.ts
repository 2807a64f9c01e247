import { claudeContext, PROGRAM_ID } from '@cmddict/claude/context'
import { causeOf, Failure, LANGS, type Lang, type Text } from '@cmddict/core'
import type { Flags, Session } from '@cmddict/sdk'
import { localContext } from '@cmddict/sdk/local-context'
import manifest from '../package.json' with { type: 'json' }
import { chooseTarget, statedTarget } from './choose-target.ts'
import { loadConfiguration } from './configuration.ts'
import { userFolder } from './folders.ts'
import { loadDictionary } from './load-dictionary.ts'
import { languageOf, localeLang, openOutput, tell } from './output.ts'
import type { FoundPlugin } from './plugins/store.ts'

export interface HostSession extends Session {
  /** The plugins that the user added, and that are in order. */
  plugins: FoundPlugin[]
}

/** What is known before the command line is read, since reading it takes the dictionary. */
export type Groundwork = Pick<HostSession, 'configuration' | 'dictionary' | 'plugins' | 'cwd'> & { warnings: Text[] }

function currentFolder(): string {
  try {
    return process.cwd()
  } catch (error) {
    throw new Failure({
      en: `The current folder cannot be used: ${causeOf(error)}`,
      zh: `当前目录不可用：${causeOf(error)}`,
    })
  }
}

export async function layGroundwork(): Promise<Groundwork> {
  const warnings: Text[] = []
  const warn = (text: Text): void => void warnings.push(text)
  const cwd = currentFolder()
  const configuration = await loadConfiguration(cwd, warn)
  return { cwd, configuration, warnings, ...(await loadDictionary(configuration, process.env, warn)) }
}

export function chooseLang(flag: string | undefined, configured: Lang | undefined): Lang {
  return LANGS.find((lang) => lang === languageOf(flag ?? '')) ?? configured ?? localeLang(process.env)
}

export function openSession({ warnings, ...groundwork }: Groundwork, flags: Flags): HostSession {
  const { env } = process
  const { configuration, dictionary, cwd } = groundwork
  const lang = chooseLang(flags.value('--lang'), configuration.lang)
  const err = openOutput(2, lang, env)
  const session: HostSession = {
    ...groundwork,
    program: dictionary.program(PROGRAM_ID),
    lang,
    env,
    version: manifest.version,
    cacheDir: userFolder('cache', env),
    out: openOutput(1, lang, env),
    err,
    notify: (text, severity = 'note') => tell(err, text, severity),
    statedTarget: (program) => statedTarget(session, program, flags.value('--target')),
    target: (program) => chooseTarget(session, program, flags.value('--target')),
    context: (program, streams) => ({
      ...localContext(cwd, env),
      ...(program.id === PROGRAM_ID && claudeContext(cwd, env)),
      ...streams,
    }),
  }
  for (const warning of warnings) session.notify(warning, 'warning')
  return session
}
