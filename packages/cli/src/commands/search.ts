import { existsOn, programIdOf, search, type Entry } from '@cmddict/core'
import { inline } from '@cmddict/render/terminal/diagnostic'
import { describeTarget } from '@cmddict/render/terminal/report'
import { printJson, type Call } from '@cmddict/sdk'
import { columns } from '@cmddict/sdk/columns'
import { listed, listRow } from '../listing.ts'

const SHOWN = 20

export async function run({ session, flags, args }: Call): Promise<number> {
  const { dictionary, program, out, lang } = session
  const query = args.join(' ')
  const target = await session.target(program)
  const found = search(dictionary.all(), query)
  const available = (entry: Entry): boolean => programIdOf(entry) !== program.id || existsOn(entry, target.releases)
  if (flags.has('--json')) {
    const rows = found.map((entry) => ({
      ...listed(entry, dictionary.program(programIdOf(entry)), target, lang),
      available: available(entry),
    }))
    printJson(session, rows)
    return 0
  }
  const lacking = { en: 'not in target', zh: '目标版本没有' }[lang]
  const rows = found
    .slice(0, SHOWN)
    .map((entry) => listRow(out, entry, program, target, available(entry) ? entry.kind : lacking))
  const { en, zh } = describeTarget(program, target)
  const more = found.length > SHOWN
  const count = {
    en: `${more ? `The best ${SHOWN} of ` : ''}${found.length} found for "${query}"${more ? '; `--json` gives all' : ''}. Target: ${en}`,
    zh: `“${query}”共有 ${found.length} 条结果${more ? `，以上是前 ${SHOWN} 条，\`--json\` 可输出全部` : ''}。目标：${zh}`,
  }
  out.write(`${rows.length > 0 ? `${columns(rows, out.width)}\n\n` : ''}${inline(out, count)}\n`)
  return 0
}
