// Questions about flags that help does not answer. Each line ends in a flag that no release has, so nothing starts.
import { type Run, said, SENTINEL, SENTINEL_FLAG, SWITCHED_OFF } from './ask.ts'
import { flagFacts } from './help.ts'
import type { Answer } from './observations.ts'

const UNKNOWN = /^error: unknown option '([^']+)'/m
const INVALID = /^error: option '([^']+)' argument '([^']*)' is invalid\.(.*)/m
const MANDATORY = /^error: required option '(-[\w-]+)/m
const MISSING = /^error: option '([^']+)' argument missing/m

/**
 * Which of these flags a command has. The error names only the first unknown flag, so one run confirms all that stand
 * before it: put the likely ones first.
 */
export async function askFlags(
  run: Run,
  path: string[],
  names: string[],
  isProgramsToo: (name: string) => boolean,
): Promise<Map<string, Answer>> {
  const answers = await sift(run, path, names)
  const known = names.filter((name) => answers.get(name)?.length && isProgramsToo(name))
  if (path.length === 0 || known.length === 0) return answers

  // Older releases take the program's flags after a subcommand too, which does not make them the subcommand's.
  const leaks = (await sift(run, path, ['--print'])).get('--print')
  if (leaks?.length === 0) return answers
  const programs = await sift(run, [], known)
  for (const name of known) {
    if (leaks && programs.get(name)?.length) answers.set(name, [])
    else if (programs.get(name)?.length !== 0) answers.delete(name)
  }
  return answers
}

async function sift(run: Run, path: string[], names: string[]): Promise<Map<string, Answer>> {
  const answers = new Map<string, Answer>()
  const batches = [names]
  for (let batch = batches.pop(); batch; batch = batches.pop()) {
    if (batch.length === 0) continue
    // The value is a number and a settings file at once, as some flags are read before the parser runs.
    const text = await said(run, [...path, ...batch.flatMap((name) => [name, '1']), SENTINEL_FLAG], {
      files: { 1: '{}' },
    })
    const unknown = [...batch, SENTINEL_FLAG].indexOf(UNKNOWN.exec(text ?? '')?.[1] ?? '')
    // A bad value stops the parser before it reports unknown flags, so it vouches for its own flag only.
    const refusing = INVALID.exec(text ?? '')?.[1]?.split(/,? /) ?? []
    const picky = batch.find((name) => refusing.includes(name))
    const mandatory = MANDATORY.exec(text ?? '')?.[1]
    if (mandatory && !path.includes(mandatory)) return sift(run, [...path, mandatory, '1'], names)
    if (unknown >= 0) {
      batch.slice(0, unknown + 1).forEach((name, index) => answers.set(name, index < unknown ? ['known'] : []))
      batches.push(batch.slice(unknown + 1))
    } else if (picky) {
      answers.set(picky, ['known', 'picky'])
      batches.push(batch.filter((name) => name !== picky))
    } else if (batch.length > 1) {
      batches.push(batch.slice(batch.length >> 1), batch.slice(0, batch.length >> 1))
    } else if (text !== undefined && path.length === 0 && UNKNOWN.test((await said(run, [SENTINEL_FLAG])) ?? '')) {
      // The sentinel is refused alone but not beside this flag, so something acts on the flag before the parser does.
      for (const name of batch) answers.set(name, SWITCHED_OFF.test(text.trim()) ? [] : ['known', 'early'])
    }
  }
  return answers
}

/** What a flag that the command is known to have takes. */
export async function askValue(run: Run, path: string[], name: string): Promise<Answer | undefined> {
  const joined = (await said(run, [...path, `${name}=${SENTINEL}`, SENTINEL_FLAG])) ?? ''
  const unknown = UNKNOWN.exec(joined)?.[1]
  if (unknown?.startsWith(`${name}=`) && name.startsWith('--')) return [`flag ${name} none`]
  const term = INVALID.exec(joined)?.[1]
  if (term) return flagFacts(term, '')

  const last = (await said(run, [...path, SENTINEL_FLAG, name])) ?? ''
  const missing = MISSING.exec(last)?.[1]
  if (missing) return flagFacts(missing, '')
  return unknown && UNKNOWN.test(last) ? [`flag ${name} ${unknown === SENTINEL_FLAG ? 'optional' : 'none'}`] : undefined
}

/** The words that a flag takes: those that its refusal lists, and those of `unlisted` that it lets pass. */
export async function askChoices(
  run: Run,
  path: string[],
  name: string,
  unlisted: readonly string[],
): Promise<Answer | undefined> {
  const accepted: string[] = []
  for (let left = unlisted; ;) {
    const tried = [...left, SENTINEL]
    const text = (await said(run, [...path, ...tried.map((word) => `${name}=${word}`), SENTINEL_FLAG])) ?? ''
    const [, , refused = '', reason = ''] = INVALID.exec(text) ?? []
    if (!tried.includes(refused)) {
      const unknown = UNKNOWN.exec(text)?.[1]
      if (unknown === undefined) return undefined
      return unknown === SENTINEL_FLAG ? ['open'] : []
    }
    const listed = /(?:choices are|one of:?) ([\w-]+(?:, [\w-]+)*)/.exec(reason)?.[1]?.split(', ')
    if (!listed) return ['open']
    accepted.push(...listed, ...left.slice(0, tried.indexOf(refused)))
    left = left.slice(tried.indexOf(refused) + 1).filter((word) => !listed.includes(word))
    if (left.length === 0) return accepted.map((word) => `choice ${name} ${word}`)
  }
}
