import { changeRecord, historyArticle } from '@cmddict/render/history/articles'
import { historyOf } from '@cmddict/render/history/changes'
import { subjectOf } from '@cmddict/render/page/command-page'
import type { Call } from '@cmddict/sdk'
import { findTerm, printArticle } from '../look-up.ts'

export async function run(call: Call): Promise<number> {
  const { dictionary, lang } = call.session
  const { entry: named } = await findTerm(call.session, call.args)
  const entry = subjectOf(dictionary, named)
  const changes = historyOf(dictionary, entry)
  const json = { entry: entry.id, changes: changes.map((change) => changeRecord(change, lang)) }
  return printArticle(call, historyArticle(dictionary, entry, changes), json)
}
