// A typed line as the playground shows it: the verdict, the diagnostics, every release's verdict and each word.
import {
  check,
  consequence,
  explain,
  newestRelease,
  NO_RELEASE,
  parseTarget,
  quoteWord,
  readTypedLine,
  textOf,
  worstVerdict,
  type Diagnostic,
  type Invocation,
  type Text,
  type Verdict,
} from '@cmddict/core'
import { titleOf, VERDICT_NAMES } from '@cmddict/render'
import { SEVERITY_NAMES } from '@cmddict/render/terminal/paint'
import { ROLE_NAMES } from '@cmddict/render/wording'
import { h, type Content, type Html } from './html.ts'
import { section } from './sections.ts'
import { strip } from './strip.ts'
import { runsFrom } from './timeline.ts'
import { inline, linkTo, prose, type View } from './view.ts'

const MEANINGS: Record<Verdict, (who: string) => Text> = {
  accepted: (who) => ({ en: `${who} runs this line as written.`, zh: `${who} 会照原样执行这行命令。` }),
  rejected: (who) => ({ en: `${who} refuses this line at start-up.`, zh: `${who} 在启动时就会拒绝这行命令。` }),
  misread: (who) => ({
    en: `${who} starts, but drops or reinterprets part of this line.`,
    zh: `${who} 会启动，但会丢弃或曲解这行命令的一部分。`,
  }),
  unknown: (who) => ({
    en: `The dictionary cannot tell what ${who} does with this line.`,
    zh: `字典无法判断 ${who} 会如何处理这行命令。`,
  }),
}

const WORDS = {
  diagnostics: { en: 'Diagnostics', zh: '诊断' },
  words: { en: 'Word by word', zh: '逐词解释' },
} satisfies Record<string, Text>

function wordsOf({ program, args }: Invocation): string[] {
  return [program, ...args.map((word) => (typeof word === 'string' ? quoteWord(word) : textOf(word)))]
}

function diagnostic(view: View, words: readonly string[], found: Diagnostic): Html {
  const { severity, code, message, fix, index, through } = found
  const entry = view.dictionary.get(found.entry)
  const [before, after] = [
    [...words.slice(0, index + 1), ''],
    ['', ...words.slice(through + 2)],
  ]
  return h`<div class="diagnostic ${severity}">
    <p><span class="tag ${severity}">${SEVERITY_NAMES[severity][view.lang]}</span> <b>${inline(view, message)}</b></p>
    <pre>${before.join(' ')}<mark>${words.slice(index + 1, through + 2).join(' ')}</mark>${after.join(' ')}</pre>
    ${prose(view, consequence(found))}${prose(view, fix)}
    <p class="aside">${code}${entry && [' · ', linkTo(view, entry.id, titleOf(entry))]}</p>
  </div>`
}

/** The verdict of every release, and the range of those that accept the line. It does not depend on the picked one. */
export function verdictsAcross(view: View, typed: string): { picture: Content; requirement: Content } {
  const { dictionary, program, timeline } = view
  const invocation = readTypedLine(dictionary, typed)
  if (invocation?.program !== program.id) return { picture: strip(view, []), requirement: false }
  const { diagnostics, requires } = check(dictionary, invocation, {
    name: '*',
    releases: timeline.versions,
    beyond: false,
  })
  const verdicts = timeline.versions.map((): Verdict => 'accepted')
  for (const { releases, verdict } of diagnostics) {
    for (const position of parseTarget(program, releases).releases.map(timeline.positionOf)) {
      verdicts[position] = worstVerdict([verdicts[position] ?? verdict, verdict])
    }
  }
  const runs = runsFrom([...verdicts.keys()], verdicts.length, (position) => verdicts[position] ?? 'unknown')
  const extremes: Record<string, Text> = {
    [NO_RELEASE]: { en: 'No release is known to accept it.', zh: '没有已知的版本接受它。' },
    '*': { en: 'No release is known to refuse or misread it.', zh: '没有已知的版本拒绝或误读它。' },
  }
  const range = { en: `Requires \`${requires}\``, zh: `需要 \`${requires}\`` }
  return { picture: strip(view, runs), requirement: inline(view, extremes[requires] ?? range) }
}

/** What one release makes of a line. A line of another program than the page's is judged on that one's newest. */
export function judgement(view: View, typed: string, picked?: string): { verdict: Content; details: Content } {
  const { dictionary, lang } = view
  const invocation = readTypedLine(dictionary, typed)
  if (!invocation) {
    const names = dictionary.programs().map(({ id }) => `\`${id}\``)
    const advice = {
      en: `Type a line that runs ${names.join(' or ')}.`,
      zh: `请输入一行运行 ${names.join(' 或 ')} 的命令。`,
    }
    return { verdict: h`<p class="verdict">${inline(view, advice)}</p>`, details: false }
  }
  const program = dictionary.program(invocation.program)
  const release = (program.id === view.program.id ? picked : undefined) ?? newestRelease(program)
  const { verdict, diagnostics } = check(dictionary, invocation, parseTarget(program, release))
  const words = wordsOf(invocation)
  const rows = explain(dictionary, invocation, release).map(({ index, role, entry, meaning }) => {
    const fault = diagnostics.find((one) => one.severity === 'error' && one.index <= index && index <= one.through)
    const word = h`<code class="term">${words[index + 1]}</code>`
    return h`<li class="role-${role}${fault && ' error'}">
      <span>${role === 'value' || role === 'argument' ? word : linkTo(view, entry, word)}</span>
      <em>${ROLE_NAMES[role][lang]}</em>
      <span>${inline(view, meaning)}</span>
    </li>`
  })
  return {
    verdict: h`<p class="verdict ${verdict}"><strong>${VERDICT_NAMES[verdict][lang]}</strong> <span>${MEANINGS[verdict](`${program.title} ${release}`)[lang]}</span></p>`,
    details: [
      diagnostics.length > 0 &&
        section(
          'diagnostics',
          WORDS.diagnostics[lang],
          diagnostics.map((one) => diagnostic(view, words, one)),
        ),
      section('words', WORDS.words[lang], h`<ol class="words">${rows}</ol>`),
    ],
  }
}
