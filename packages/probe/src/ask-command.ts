// Is there such a command, and what does its help list?
import { nameOf, parentOf, type Run, said, SWITCHED_OFF, wordsOf } from './ask.ts'
import { helpFacts, isCommanders, rowFacts, usageOf } from './help.ts'
import type { Answer } from './observations.ts'

/** `parent` is the same release's answer about the command above, if it was asked. */
export async function askCommand(run: Run, id: string, parent?: Answer): Promise<Answer | undefined> {
  const path = wordsOf(id)
  const name = nameOf(id)
  const listed = parent?.includes(`command ${name}`)
  // Commander's own `help` has no page, and a command with its own parser may act on a word that it does not list.
  if (parent && name === 'help') return listed ? ['exists', 'argument 0 optional', 'label 0 command'] : []
  if (parent?.length === 0 || (parent?.includes('own-parser') && !listed)) return []

  const page = await said(run, [...path, '--help'])
  if (!page?.trim()) return undefined
  if (SWITCHED_OFF.test(page.trim().split('\n')[0] ?? '')) return []
  const usage = usageOf(page)
  // Only a command that exists can keep the parser from printing help, as one does that wants a login first.
  if (!usage) return path.length > 0 ? ['exists', 'own-parser', 'no-help'] : undefined

  if (usage.length < path.length) {
    if (isCommanders(page)) return []
    const above = parent ?? (await askCommand(run, parentOf(id)))
    return above?.includes(`command ${name}`) ? ['exists', 'own-parser', ...rowFacts(page, name)] : above && []
  }
  const [main = name, ...aliases] = usage[path.length - 1] ?? []
  if (main !== name) return [`same-as ${main}`]
  return ['exists', ...aliases.map((alias) => `also ${alias}`), ...helpFacts(page)]
}
