import { definesSlash } from '@cmddict/claude/settings'
import { condition, Failure, findFlag, runs, textOf, wordsOfArgument, type Prepare, type Run } from '@cmddict/sdk'
import { entryCommand } from '@cmddict/sdk/entry-command'
import { listPeers, SLASH } from './list.ts'
import { isThrowaway, leaveNoTrace } from './throwaway.ts'

const run: Run = ({ session, launch }) => {
  // A command of the user's own with the same name would take its place, and go to the model.
  const names = session.dictionary.get(SLASH)?.names.map(({ name }) => name) ?? []
  const free = names.find((name) => !definesSlash(name, session.cwd, session.env))
  if (free !== undefined) return launch(['claude', '-p', free])
  const text = {
    en: `Your own commands or skills replace ${names.join(' and ')}. Rename one of them, or run this in another folder.`,
    zh: `你自己的命令或 skill 取代了 ${names.join(' 和 ')}。请给其中一个改名，或换个目录运行。`,
  }
  throw new Failure(text, 1)
}

export const commands = { 'list-agents': entryCommand('list-agents', run) }

export const prepare: Prepare = (launch) => {
  const { session, program } = launch
  const scene = launch.read()
  if (!runs(scene, program.id) || condition(scene, 'print-mode') !== true) return undefined
  if (findFlag(scene, '--input-format') || findFlag(scene, '--bg')) return undefined
  const [typed = ''] = wordsOfArgument(scene, 'prompt').flatMap(({ word }) => textOf(word).trim().split(/\s/, 1))
  const called = session.dictionary.find(program.id, 'slash', typed).some(({ id }) => id === SLASH)
  if (!called || definesSlash(typed, session.cwd, session.env)) return undefined
  if (isThrowaway(scene)) leaveNoTrace(launch)
  // The settings are those of the user's line, before cmddict's own were added.
  return { instead: () => listPeers(launch, scene, typed) }
}
