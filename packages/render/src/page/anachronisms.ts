// Prose has no gates. To describe an older release, a paragraph ends at the first sentence that names what that
// release does not have yet, since the sentences after it may refer to it.
import { compareVersions, lineage, type Dictionary, type Entry, type Gate, type Kind } from '@cmddict/core'
import { parseInline } from '../markup.ts'
import { mapText } from '../wording.ts'
import { gateOfLine } from './example-rows.ts'
import type { Row, Section } from './model.ts'

// A full stop inside code, or before a lower-case word or a digit, does not end a sentence.
const SENTENCE = /(?:`[^`\n]*`|[^\n])+?(?:[.!?] +(?![a-z])|[。！？]|$)/g

function withoutSentences(words: string, unwanted: (sentence: string) => boolean): string {
  return words
    .split('\n')
    .flatMap((line) => {
      const bullet = line.startsWith('- ') ? '- ' : ''
      const prose = line.slice(bullet.length)
      const kept = prose.slice(0, [...prose.matchAll(SENTENCE)].find(([sentence]) => unwanted(sentence))?.index)
      return kept === '' && line !== '' ? [] : [bullet + kept.trimEnd()]
    })
    .join('\n')
    .replaceAll(/\n{3,}/g, '\n\n')
    .trim()
}

/** The sections as they would have been written when `release` was the newest. */
export function asOf(dictionary: Dictionary, entry: Entry, release: string, sections: readonly Section[]): Section[] {
  const isLater = (gate: Gate | undefined): boolean =>
    gate?.every(({ since }) => since && compareVersions(since.after ?? since.at, release) >= Number(!since.after)) ??
    false
  const scopes = lineage(dictionary, entry)
  const namesLater = (word: string): boolean => {
    const kind: Kind = word.startsWith('/') ? 'slash' : 'flag'
    const known = scopes.map(({ id }) => dictionary.find(id, kind, word)).find((found) => found.length > 0)
    return known?.every(({ gate }) => isLater(gate)) ?? false
  }
  const unwanted = (sentence: string): boolean =>
    parseInline(sentence).some(({ code, text }) => {
      if (!code) return false
      return /^[-/]/.test(text)
        ? text.split(/[ =]/).some(namesLater)
        : text.includes(' ') && isLater(gateOfLine(dictionary, entry, text))
    })

  const prune = (row: Row): Row[] => {
    if (row.release && isLater([{ since: row.release }])) return []
    const text = row.text && mapText(row.text, (words) => withoutSentences(words, unwanted))
    const emptied = text?.en === '' || text?.zh === ''
    if (emptied && row.term === undefined) return []
    return [{ ...row, text: emptied ? undefined : text, rows: row.rows?.flatMap(prune) }]
  }
  return sections
    .map((section) => ({ ...section, rows: section.rows.flatMap(prune) }))
    .filter(({ rows }) => rows.length > 0)
}
