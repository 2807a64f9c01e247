// Which releases a command speaks of.
import { Failure, isFailure, joinTexts, parseTarget, type Program, type Text } from '@cmddict/core'
import type { ChosenTarget, Session, TargetOrigin } from '@cmddict/sdk'
import { executableVariable } from '@cmddict/sdk/executable'
import { findInstalled, type Installed, type Search } from '@cmddict/sdk/installed'

type Surroundings = Pick<Session, 'env' | 'cacheDir' | 'configuration' | 'program' | 'notify'>

export function notInstalled(program: Program, { impostor }: Search, exit: number): Failure {
  const { title, id, install } = program
  const variable = executableVariable(program)
  const cause =
    impostor === undefined
      ? {
          en: `${title} is not installed: there is no \`${id}\` on PATH.`,
          zh: `没有安装 ${title}：PATH 中找不到 \`${id}\`。`,
        }
      : { en: `${impostor} is cmddict itself, not ${title}.`, zh: `${impostor} 就是 cmddict 自己，并不是 ${title}。` }
  return new Failure(
    joinTexts([cause, install ?? { en: `Install it, or set ${variable}.`, zh: `请安装它，或设置 ${variable}。` }]),
    exit,
  )
}

export function gaveNoVersion({ path }: Installed): Text {
  return { en: `${path} did not say which release it is.`, zh: `${path} 没有给出自己的版本号。` }
}

/** The installed release. If it is not `needed`, having none is no error. */
async function installedTarget(
  session: Surroundings,
  program: Program,
  needed: boolean,
): Promise<ChosenTarget | undefined> {
  try {
    const search = await findInstalled(program, session.env, session.cacheDir)
    const { found } = search
    if (!found && !needed && search.impostor === undefined) return undefined
    if (!found) throw notInstalled(program, search, 2)
    if (found.version === undefined) throw new Failure(gaveNoVersion(found))
    const source = { en: `installed at ${found.path}`, zh: `安装于 ${found.path}` }
    return { ...parseTarget(program, found.version), origin: 'installed', source }
  } catch (error) {
    if (!isFailure(error)) throw error
    if (needed) throw new Failure(error.text)
    session.notify(error.text, 'warning')
    return undefined
  }
}

export async function statedTarget(
  session: Surroundings,
  program: Program,
  flag: string | undefined,
): Promise<ChosenTarget | undefined> {
  const { env, configuration } = session
  // A standing target is a release of the main program, and would mean nothing for another.
  const standing = program === session.program
  const places: [TargetOrigin, string | undefined, string | undefined][] = [
    ['flag', '--target', flag],
    ['environment', 'CMDDICT_TARGET', (standing && env['CMDDICT_TARGET']?.trim()) || undefined],
    ['configuration', configuration.file, standing ? configuration.target : undefined],
  ]
  const [origin = 'flag', place = '', typed] = places.find(([, , text]) => text !== undefined) ?? []
  if (typed === undefined) return undefined
  if (typed.trim().toLowerCase() === 'installed') return installedTarget(session, program, true)
  try {
    return { ...parseTarget(program, typed), origin, source: { en: `from ${place}`, zh: `来自 ${place}` } }
  } catch (error) {
    throw isFailure(error) ? new Failure(joinTexts([{ en: `${place}:`, zh: `${place}：` }, error.text])) : error
  }
}

export async function chooseTarget(
  session: Surroundings,
  program: Program,
  flag: string | undefined,
): Promise<ChosenTarget> {
  const source = { en: "the dictionary's newest", zh: '字典中的最新版本' }
  return (
    (await statedTarget(session, program, flag)) ??
    (await installedTarget(session, program, false)) ?? {
      ...parseTarget(program, 'latest'),
      origin: 'dictionary',
      source,
    }
  )
}
