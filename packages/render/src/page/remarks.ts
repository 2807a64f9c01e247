import { joinTexts, type Text } from '@cmddict/core'
import { gateText, mapText } from '../wording.ts'
import type { Row } from './model.ts'

/** A row's tags and its gate, in the parentheses that follow its text. */
export function remarksOf({ tags = [], gate }: Row): Text | undefined {
  const remarks = gate ? [...tags, gateText(gate)] : tags
  if (remarks.length === 0) return undefined
  const { en, zh } = joinTexts(remarks, ', ', '，')
  return { en: `(${en})`, zh: `（${zh}）` }
}

/** A row's text, then its remarks. */
export function bodyOf(row: Row): Text {
  return joinTexts([row.text, remarksOf(row)])
}

/** The same for an example. Remarks that stand alone need no parentheses. */
export function captionOf(row: Row): Text {
  return row.text ? bodyOf(row) : mapText(bodyOf(row), (words) => words.slice(1, -1))
}
