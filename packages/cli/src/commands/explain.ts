import { excerpt, explain, quoteWord } from '@cmddict/core'
import { inline } from '@cmddict/render/terminal/diagnostic'
import { paint } from '@cmddict/render/terminal/paint'
import { ROLE_NAMES } from '@cmddict/render/wording'
import type { Call } from '@cmddict/sdk'
import { columns, printableLine } from '@cmddict/sdk/columns'
import { judgeLine } from './check.ts'

export function run(call: Call): Promise<number> {
  const { dictionary, out, lang } = call.session
  return judgeLine(call, ({ invocation }, release) => {
    const annotations = explain(dictionary, invocation, release)
    const rows = annotations.map(({ word, role, meaning }) => [
      (role === 'value' ? '  ' : '') +
        paint(out, role === 'unknown' ? 'red' : 'bold', printableLine(quoteWord(excerpt(word)))),
      paint(out, 'dim', ROLE_NAMES[role][lang]),
      inline(out, meaning),
    ])
    const words = annotations.map((one) => ({ ...one, meaning: one.meaning[lang] }))
    return { text: `${columns(rows, out.width)}\n\n`, json: { words } }
  })
}
