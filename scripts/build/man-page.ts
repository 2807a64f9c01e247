import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PROGRAM_ID } from '@cmddict/claude/context'
import { createDictionary, parseTarget, sourceOf, type Entry } from '@cmddict/core'
import { manPage } from '@cmddict/render/man/pages'

/** The page that package.json's `man` names. It says how to get all the others. */
export function buildManPage(dist: string, entries: readonly Entry[]): void {
  const dictionary = createDictionary([sourceOf(entries)])
  const program = dictionary.program(PROGRAM_ID)
  const edition = { dictionary, program, target: parseTarget(program, 'latest') }
  mkdirSync(join(dist, 'man/man1'), { recursive: true })
  writeFileSync(join(dist, 'man/man1/cmddict.1'), manPage(edition, dictionary.program('cmddict'), 'en'))
}
