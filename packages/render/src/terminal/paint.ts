import type { Severity, Text, Verdict } from '@cmddict/core'
import type { Style } from '@cmddict/sdk'

const CODES = {
  bold: [1, 22],
  dim: [2, 22],
  red: [31, 39],
  green: [32, 39],
  yellow: [33, 39],
  blue: [34, 39],
  cyan: [36, 39],
}

export type Colour = keyof typeof CODES

export function paint({ colour }: Style, name: Colour, text: string): string {
  const [on, off] = CODES[name]
  return colour && text !== '' ? `\u001b[${on}m${text}\u001b[${off}m` : text
}

export const SEVERITY_COLOURS: Record<Severity, Colour> = { error: 'red', warning: 'yellow', note: 'blue' }

export const SEVERITY_NAMES: Record<Severity, Text> = {
  error: { en: 'error', zh: '错误' },
  warning: { en: 'warning', zh: '警告' },
  note: { en: 'note', zh: '提示' },
}

export const VERDICT_COLOURS: Record<Verdict, Colour> = {
  accepted: 'green',
  rejected: 'red',
  misread: 'red',
  unknown: 'yellow',
}

export function paintSeverity(style: Style, severity: Severity): string {
  return paint(style, 'bold', paint(style, SEVERITY_COLOURS[severity], SEVERITY_NAMES[severity][style.lang]))
}
