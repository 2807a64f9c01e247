// What the commands that take a TERM, or print an article, have in common.
import { programIdOf, type Entry } from '@cmddict/core'
import { renderMarkdown } from '@cmddict/render/markdown/article'
import { subjectOf } from '@cmddict/render/page/command-page'
import type { Article } from '@cmddict/render/page/model'
import type { Edition } from '@cmddict/render/page/reference'
import { lookUpTerm, settle } from '@cmddict/render/term'
import { renderArticle } from '@cmddict/render/terminal/page'
import { printJson, type Call, type ChosenTarget, type Session } from '@cmddict/sdk'
import { SELF } from './route.ts'

export interface Found {
  entry: Entry
  /** Entries of nearly the same name. */
  others: Entry[]
  edition: Edition & { target: ChosenTarget }
}

/** The entry that a term names, on the target of its program or of the program that it launches. */
export async function findTerm(session: Session, term: readonly string[]): Promise<Found> {
  const { dictionary } = session
  const { best, others } = lookUpTerm(dictionary, session.program.id, term)
  const { entry: first = session.program } = best[0] ?? {}
  const id = programIdOf(subjectOf(dictionary, first))
  const program = id === SELF ? session.program : dictionary.program(id)
  const target = await session.target(program)
  return { entry: settle(best, target.releases.at(-1) ?? ''), others, edition: { dictionary, program, target } }
}

/** Prints in the form that `--format` or `--json` asks for. */
export function printArticle({ session, flags }: Call, article: Article, json: unknown): number {
  const { out, lang } = session
  const format = flags.has('--json') ? 'json' : flags.value('--format')
  if (format === 'json') printJson(session, json)
  else
    out.write(
      format === 'markdown' ? renderMarkdown(article, { lang, href: () => undefined }) : renderArticle(out, article),
    )
  return 0
}
