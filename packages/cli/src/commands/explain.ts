import { excerpt, explain, quoteWord, type Role, type Text } from '@cmddict/core'
import { inline } from '@cmddict/render/terminal/diagnostic'
import { paint } from '@cmddict/render/terminal/paint'
import type { Call } from '@cmddict/sdk'
import { columns, printableLine } from '@cmddict/sdk/columns'
import { judgeLine } from './check.ts'

const ROLE_NAMES: Record<Role, Text> = {
  program: { en: 'program', zh: '程序' },
  command: { en: 'command', zh: '子命令' },
  flag: { en: 'flag', zh: 'flag' },
  value: { en: 'value', zh: '值' },
  separator: { en: 'separator', zh: '分隔符' },
  argument: { en: 'argument', zh: '参数' },
  slash: { en: 'slash', zh: '斜杠命令' },
  unknown: { en: 'unknown', zh: '未知' },
}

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
