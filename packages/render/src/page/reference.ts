// The pages of a reference that is written for one target, as man pages and Markdown are.
import { existsOn, programIdOf, type Dictionary, type Entry, type Program, type Target } from '@cmddict/core'
import { asOf } from './anachronisms.ts'
import { callingOf, HOST, subjectOf } from './command-page.ts'
import type { Page } from './model.ts'
import { viewOn } from './on-target.ts'
import { pageOf } from './page.ts'

/** `target` is a target of `program`. Every other program is described as its newest release. */
export interface Edition {
  dictionary: Dictionary
  program: Program
  target: Target
}

export function targetOf({ program, target }: Edition, entry: Entry): Target | undefined {
  return programIdOf(entry) === program.id ? target : undefined
}

export function entriesOf(edition: Edition): Entry[] {
  const { dictionary } = edition
  return dictionary.all().filter((entry) => {
    const { releases } = targetOf(edition, entry) ?? viewOn(dictionary, dictionary.program(programIdOf(entry)))
    return existsOn(entry, releases)
  })
}

/** A full page. That of a command of cmddict's also has what its help takes from other entries. */
export function fullPage(edition: Edition, entry: Entry): Page {
  const { dictionary } = edition
  const { releases, notice } = viewOn(dictionary, entry, targetOf(edition, entry))
  const page = pageOf(dictionary, entry, releases)
  if (programIdOf(entry) !== HOST || entry.kind !== 'command') return { ...page, notice }
  const calling = callingOf(dictionary, entry, targetOf(edition, subjectOf(dictionary, entry)))
  const rest = page.sections.filter(({ key }) => !calling.sections.some((section) => section.key === key))
  return { ...page, notice: calling.notice, sections: [...calling.sections, ...rest] }
}

/** The same, without a word of what came after the target. */
export function referencePage(edition: Edition, entry: Entry): Page {
  const page = fullPage(edition, entry)
  const { releases } = viewOn(edition.dictionary, entry, targetOf(edition, entry))
  return { ...page, sections: asOf(edition.dictionary, entry, releases.at(-1) ?? '', page.sections) }
}
