// `claude_args` of anthropics/claude-code-action. The action splits it with shell-quote, keeps each long flag and its
// value, drops every other word, and has the Agent SDK start Claude Code with what is left.
import type { Place } from '../harvest.ts'
import { concat, HOLE, matches, replace, slice, SPREAD, standIn, UNKNOWN, type Traced } from '../traced.ts'
import { CLAUDE } from './installer.ts'

const ACTION = /^anthropics\/claude-code-(?:base-)?action(?:\/base-action)?@/i
const WORD = /(?:"(?:\\[^]|[^"\\])*"|'[^']*'|\\.|[^\s"'\\])+/g
const PART = /"(?:\\[^]|[^"\\])*"|'[^']*'|(?:\\[^]|[^"'\\])+/g
const VARIABLE = String.raw`\$(?:\{[^}]*\}|\w+)`

/** The action gathers all the values of these, and hands the SDK a list. */
const GATHERED = /^--(?:(?:dis)?allowed(?:Tools|-tools)|mcp-config|add-dir)$/
/** It takes these out as options of the SDK's, which leaves out one that has no value. */
const TAKEN = /^--(?:(?:dis)?allowed(?:Tools|-tools)|add-dir|model|max-turns|setting-sources)$/
/** What the SDK puts on every line. */
const SDK_ARGS = ['--output-format', 'stream-json', '--verbose', '--input-format', 'stream-json']

function unquote(part: Traced): Traced {
  if (part.text.startsWith("'")) return slice(part, 1, -1)
  if (part.text.startsWith('"')) {
    return replace(slice(part, 1, -1), new RegExp(String.raw`\\(["\\$])|${VARIABLE}`, 'g'), ([, kept]) => kept ?? HOLE)
  }
  return replace(part, new RegExp(String.raw`\\([^])|\ufdd0|${VARIABLE}`, 'g'), ([, kept]) => kept ?? SPREAD)
}

function split(text: Traced): Traced[] {
  const words: Traced[] = []
  for (const word of matches(replace(text, /^[ \t]*#.*$/gm, ''), WORD)) {
    const parts = matches(word, PART)
    // For shell-quote, a `#` outside quotes makes a comment of all the rest, later lines included.
    if (parts.some((part) => /^(?!["'])(?:\\[^]|[^\\#])*#/.test(part.text))) break
    words.push(concat(parts.map(unquote)))
  }
  return words
}

function passedOn(words: Traced[]): Traced[] {
  const isFlag = (word: Traced | undefined): boolean => word?.text.startsWith('--') ?? true
  const flags = new Map<string, Traced[]>()
  for (const [index, word] of words.entries()) {
    if (word.text.includes(SPREAD) && !isFlag(word) && !isFlag(words[index - 1] ?? standIn('', word)))
      flags.set(SPREAD, [word])
    if (!isFlag(word)) continue
    const next = words[index + 1]
    const value = next && !isFlag(next) && next.text !== '' ? [next] : []
    const isRewritten = GATHERED.test(word.text) || word.text === '--max-turns'
    if (value.length > 0 || !TAKEN.test(word.text)) {
      flags.set(word.text, [
        word,
        ...value.map((one) => (isRewritten && !UNKNOWN.test(one.text) ? standIn(HOLE, one) : one)),
      ])
    }
  }
  return [...flags.values()].flat()
}

export function readActionInputs(uses: string, input: (name: string) => Traced | undefined, place: Place): void {
  const { harvest, guarded = false } = place
  const program = ACTION.test(uses) && harvest.programs.find(({ id }) => id === CLAUDE)
  const text = program && input('claude_args')
  if (!program || !text) return
  const words = [...[CLAUDE, ...SDK_ARGS].map((word) => standIn(word, text)), ...passedOn(split(text))]
  // The action installs a release of its own, whatever the repository pins.
  const release = input('path_to_claude_code_executable') ? undefined : 'latest'
  const reading = { program, words, streams: { tty: false, stdin: true }, release }
  harvest.calls.push({ readings: [reading], foreign: [], guarded })
}
