import type { Entry } from './entry.ts'
import { isRecord } from './shape.ts'

const PROSE_KEYS = new Set(['en', 'zh', 'name', 'text'])

/** Everything that a reader could see in an entry: its texts in both languages, the names inside it, and its errors. */
function collectProse(value: unknown, into: string[]): string[] {
  if (Array.isArray(value)) for (const item of value) collectProse(item, into)
  if (!isRecord(value)) return into
  for (const key in value) {
    const part = value[key]
    if (typeof part !== 'string') collectProse(part, into)
    else if (PROSE_KEYS.has(key)) into.push(part)
  }
  return into
}

const fold = (text: string): string => text.toLowerCase()
const bare = (name: string): string => fold(name).replaceAll(/[-_/]/g, '')

/** Chinese sets no spaces, so a phrase that is not there whole still counts if most of its pairs of characters are. */
function weightIn(text: string, word: string): number {
  if (text.includes(word)) return 1
  if (!/^\p{Script=Han}{3,}$/u.test(word)) return 0
  const pairs = Array.from({ length: word.length - 1 }, (_, at) => word.slice(at, at + 2))
  return pairs.filter((pair) => text.includes(pair)).length / pairs.length > 0.5 ? 0.4 : 0
}

function score(entry: Entry, words: readonly string[]): number {
  const names = entry.names.map(({ name }) => bare(name))
  const id = bare(entry.id)
  const summary = fold(`${entry.summary.en}\n${entry.summary.zh}`)
  let prose: string | undefined
  let total = names.includes(bare(words.join(''))) ? 100 : 0
  for (const word of words) {
    const name = bare(word) || word
    const inName = names.includes(name) ? 30 : 12 * Number(names.some((one) => one.includes(name)))
    let points = inName + 4 * Number(id.includes(name)) + 10 * weightIn(summary, word)
    if (points === 0) points = 2 * weightIn((prose ??= fold(collectProse(entry, []).join('\n'))), word)
    if (points === 0) return 0
    total += points
  }
  // Among equals, an entry near the top of the program, or one with much to say, is the likelier answer.
  return (
    total + Number(entry.description !== undefined) - Number(entry.hidden ?? false) - entry.id.split(' ').length / 2 + 4
  )
}

/** The entries that have all of the words, in either language, best first. */
export function search(entries: readonly Entry[], query: string): Entry[] {
  const words = [...new Set(fold(query.normalize('NFKC')).split(/[\s,、]+/))].filter((word) => word !== '')
  if (words.length === 0) return []
  return entries
    .map((entry) => ({ entry, points: score(entry, words) }))
    .filter(({ points }) => points > 0)
    .toSorted((one, other) => other.points - one.points)
    .map(({ entry }) => entry)
}
