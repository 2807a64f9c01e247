import type { Lang, Text } from '@cmddict/sdk'
import { columns, printableLine } from '@cmddict/sdk/columns'
import type { Row } from './sessions.ts'

const HEADINGS: readonly Text[] = [
  { en: 'ID', zh: 'ID' },
  { en: 'KIND', zh: '类型' },
  { en: 'STATE', zh: '任务状态' },
  { en: 'STATUS', zh: '进程状态' },
  { en: 'AGE', zh: '时长' },
  { en: 'NAME', zh: '名称' },
  { en: 'FOLDER', zh: '目录' },
]
const UNITS = [
  ['d', 86_400],
  ['h', 3600],
  ['m', 60],
] as const

function age(milliseconds: number): string {
  const seconds = Math.max(0, milliseconds / 1000)
  const [unit, size] = UNITS.find(([, length]) => seconds >= length) ?? ['s', 1]
  return `${Math.floor(seconds / size)}${unit}`
}

export function sessionTable(rows: readonly Row[], lang: Lang, now: number): string {
  if (rows.length === 0) return { en: 'No sessions.', zh: '没有会话。' }[lang]
  const cells = rows.map(({ id, kind, state, status, waitingFor, startedAt, name, cwd }) =>
    [id, kind, state, waitingFor ? `${status} (${waitingFor})` : status, age(now - startedAt), name, cwd].map((cell) =>
      printableLine(String(cell || '-')),
    ),
  )
  // A path that is broken across lines cannot be copied, so the table has no width.
  return columns([HEADINGS.map((heading) => heading[lang]), ...cells], Infinity)
}
