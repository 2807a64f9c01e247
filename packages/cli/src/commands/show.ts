import {
  existsOn,
  inForce,
  isRecord,
  joinTexts,
  programIdOf,
  type Entry,
  type Kind,
  type Lang,
  type Text,
} from '@cmddict/core'
import { changeRecord } from '@cmddict/render/history/articles'
import { historyOf } from '@cmddict/render/history/changes'
import { code } from '@cmddict/render/markup'
import { subjectOf } from '@cmddict/render/page/command-page'
import { viewOn } from '@cmddict/render/page/on-target'
import { optionsOf } from '@cmddict/render/page/page'
import { fullPage, targetOf } from '@cmddict/render/page/reference'
import { usageOf } from '@cmddict/render/page/synopsis'
import { renderArticle, renderNote } from '@cmddict/render/terminal/page'
import { describeTarget } from '@cmddict/render/terminal/report'
import { titleOf } from '@cmddict/render/wording'
import { printJson, type Call } from '@cmddict/sdk'
import { listed } from '../listing.ts'
import { findTerm, type Found } from '../look-up.ts'

function inLanguage(value: unknown, lang: Lang): unknown {
  if (Array.isArray(value)) return value.map((item) => inLanguage(item, lang))
  if (!isRecord(value)) return value
  if (typeof value['en'] === 'string' && typeof value['zh'] === 'string') return value[lang]
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, inLanguage(part, lang)]))
}

/** The compiled entry with all its gates, then what `list` says of it and of its parts on the target. */
function record({ entry, edition }: Found, lang: Lang): unknown {
  const { dictionary } = edition
  const program = dictionary.program(programIdOf(entry))
  const target = targetOf(edition, entry)
  const { releases } = viewOn(dictionary, entry, target)
  const describe = (one: Entry): object => listed(one, program, target ?? { name: '', releases, beyond: false }, lang)
  const parts = (kind: Kind): object[] => inForce(dictionary.children(entry.id, kind), releases).map(describe)
  return {
    ...describe(entry),
    target: target?.name ?? null,
    available: existsOn(entry, target?.releases ?? releases),
    ...(inLanguage({ ...entry, releases: undefined }, lang) as object),
    ...describe(entry),
    usage: usageOf(dictionary, entry, releases),
    commands: parts('command'),
    flags: parts('flag'),
    options: optionsOf(dictionary, entry).map(describe),
    history: historyOf(dictionary, entry, Number(entry.kind === 'command')).map((change) => changeRecord(change, lang)),
  }
}

function footer({ entry, others, edition }: Found): Text {
  const names = others.map((other) => code(titleOf(other)))
  const similar = { en: `Not to be confused with ${names.join(', ')}.`, zh: `名称相近的条目：${names.join('、')}。` }
  const targeted = targetOf(edition, subjectOf(edition.dictionary, entry)) !== undefined
  return joinTexts(
    [names.length > 0 ? similar : undefined, targeted ? describeTarget(edition.program, edition.target) : undefined],
    '\n',
    '\n',
  )
}

export async function run({ session, flags, args }: Call): Promise<number> {
  const { out, lang } = session
  const found = await findTerm(session, args)
  if (flags.has('--json')) {
    printJson(session, record(found, lang))
    return 0
  }
  const closing = renderNote(out, footer(found))
  out.write(renderArticle(out, fullPage(found.edition, found.entry)) + (closing && `\n${closing}\n`))
  return 0
}
