// The fenced blocks of a document. Prose, inline code and indented text are never read as calls.
import { parse } from 'unbash'
import type { Place } from '../harvest.ts'
import { readScript } from '../shell/script.ts'
import { concat, HOLE, join, matches, replace, slice, standIn, type Traced } from '../traced.ts'

/** Reads a block in a language that has an extractor of its own. */
export type ReadOther = (language: string, block: Traced, place: Place) => Promise<void>

interface Fence {
  language: string
  block: Traced
}

const SHELL = /^(?:(?:ba|z)?sh|shell(?:script)?)$/
const UNLABELLED = /^(?:|text|txt|plain(?:text)?|console|terminal|(?:shell|sh|bash)-?session|cli|cmd|bat)$/
const PROMPT = /^[ \t]*(?:(?:\([\w.-]+\) )?(?:[\w.-]+@[\w.-]+[: ][^\s$]* ?|[~/][^\s$]* ?)?[$%❯➜]|PS[^>\n]{0,80}>) +/gm
const PLACEHOLDER = new RegExp(
  [
    String.raw`(?<!<)<(?![\s<(&])[^<>\n]{1,120}(?<![\s\d]\d|\s)>`,
    String.raw`\$?\{\{[^{}\n]*\}\}|(?<!\$)\{[\w.|-]+\}`,
    String.raw`(?<=\s)\[[-\w<.\u4e00-\u9fff](?:[^[\]\n]|\[[^[\]\n]*\]){0,120}\]`,
    String.raw`\.{3}|…`,
  ].join('|'),
  'g',
)
/** Arrows and box drawing, outside quotes and comments. */
const DIAGRAM = /[\u2190-\u21ff\u2500-\u25ff\u27f0-\u27ff]|[-=]{1,3}>(?:\s|$)|\s<[-=]|^\s*\||^\s*\+-/
/** A column of descriptions beside the commands, or a remark after a dash. */
const REMARK = /(?<=\S)(?:(?:  |\t)[ \t]*(?:[A-Za-z\u0080-\uffcf(]|\/\/)| [-–—] | \((?=\w)| \/\/ ).*/

function fencesOf(source: Traced): Fence[] {
  const fences: Fence[] = []
  let open: { marker: string; language: string; indent: RegExp; start: number } | undefined
  const close = (end: number): void => {
    if (open) fences.push({ language: open.language, block: replace(slice(source, open.start, end), open.indent, '') })
    open = undefined
  }
  for (const match of source.text.matchAll(/^([ \t>]*(?:(?:[-*+]|\d+[.)]) +)?)(`{3,}|~{3,})(.*)/gm)) {
    const [line, lead = '', marker = '', info = ''] = match
    if (open) {
      if (marker.startsWith(open.marker) && info.trim() === '') close(match.index)
    } else if (!info.includes('`')) {
      const language = /^[\s{.]*([\w-]*)/.exec(info)?.[1]?.toLowerCase() ?? ''
      const indent = new RegExp(
        lead === '' ? '(?!)' : `^[ \\t${lead.includes('>') ? '>' : ''}]{1,${lead.length}}`,
        'gm',
      )
      open = { marker, language, indent, start: match.index + line.length + 1 }
    }
  }
  close(source.text.length)
  return fences
}

const withoutQuotes = (text: string): string =>
  text.replaceAll(/"[^"]*"|'[^']*'|(?:^|\s)#.*/g, (quoted) => '_'.repeat(quoted.length))

const MOST_LINES = 200

/** Groups lines into commands, each of which goes on for as long as a backslash, quote or here-document needs. */
function commandsOf(lines: Traced[], starts: (line: Traced) => boolean): Traced[] {
  const commands: Traced[] = []
  for (let index = 0; index < lines.length; index += 1) {
    const first = lines[index]
    if (!first || !starts(first)) continue
    const isOpen = (text: string): boolean =>
      /[\\|]$|&&$/.test(text) || (parse(text).errors ?? []).some(({ message }) => /unterminated/i.test(message))
    const delimiter = /(?<!<)<<-?\s*["']?(\w+)/.exec(first.text)?.[1]
    let end = index
    const last = Math.min(lines.length, index + MOST_LINES) - 1
    if (delimiter) while (end < last && lines[end]?.text.trim() !== delimiter) end += 1
    const through = (): Traced => join(lines.slice(index, end + 1), '\n')
    // An apostrophe in a sentence opens a quote that never closes.
    const isSentence = /^[^"']*\w'\w[^"']*$/.test(first.text)
    while (!isSentence && end < last && isOpen(through().text)) end += 1
    commands.push(through())
    index = end
  }
  return commands
}

function readShell(written: Traced, place: Place, labelled: boolean): void {
  const { mention } = place.harvest
  const masked = replace(written, PLACEHOLDER, HOLE)
  const hasPrompts = masked.text.search(PROMPT) !== -1
  const marker = '\u0000'
  const lines = matches(replace(masked, PROMPT, marker), /^.*/gm).map((line) => {
    const bare = withoutQuotes(line.text)
    if (!mention.test(line.text)) return line
    if (DIAGRAM.test(bare)) return standIn('', line)
    const remark = REMARK.exec(bare)
    return remark && !/["']/.test(bare) && !line.text.endsWith('\\') && mention.test(bare.slice(0, remark.index))
      ? concat([slice(line, 0, remark.index), standIn(` ${HOLE}`, line)])
      : line
  })
  const unmarked = (text: Traced): Traced => replace(text, new RegExp(`^${marker}|(?<=\\n)> `, 'gm'), '')
  if (hasPrompts) {
    // Only what follows a prompt was typed. The rest is output.
    const typed = commandsOf(lines, ({ text }) => text.startsWith(marker))
    for (const command of typed) readScript(unmarked(command), { ...place, shown: 'code' })
    return
  }
  const whole = join(lines, '\n')
  const tree = parse(whole.text)
  const inner: Place = { ...place, shown: labelled ? 'code' : 'prose' }
  if (!tree.errors?.length) return readScript(whole, inner, { tree })
  for (const command of commandsOf(lines, () => true)) {
    const own = mention.test(command.text) ? parse(command.text) : undefined
    if (own && !own.errors?.length) readScript(command, inner, { tree: own })
  }
}

export async function readMarkdown(source: Traced, place: Place, readOther: ReadOther): Promise<void> {
  for (const { language, block } of fencesOf(source)) {
    if (!place.harvest.mention.test(block.text)) continue
    if (SHELL.test(language) || UNLABELLED.test(language)) readShell(block, place, SHELL.test(language))
    else if (/^(?:powershell|pwsh|ps1?)$/.test(language)) {
      await readOther(language, replace(replace(block, PROMPT, ''), PLACEHOLDER, '$placeholder'), {
        ...place,
        shown: 'code',
      })
    } else
      await readOther(language, replace(block, /(?<=["' ])<[\w -]+>|(?<=["' {])\.{3}(?=["' }])/g, HOLE), {
        ...place,
        shown: 'code',
      })
  }
}
