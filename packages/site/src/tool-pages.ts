// The pages that look across releases. Those that a script runs are written with a first result, for readers without it.
import { newestRelease, programIdOf, type Text } from '@cmddict/core'
import { historyOf, historyRows, VERDICT_NAMES } from '@cmddict/render'
import { comparison } from './comparison.ts'
import { TOOL_NAMES, type Document } from './frame.ts'
import { h, type Content, type Html } from './html.ts'
import { judgement, verdictsAcross } from './judgement.ts'
import { LAYOUTS, playgroundLink, section } from './sections.ts'
import { caption, pulse, ruler } from './strip.ts'
import { seriesOf } from './timeline.ts'
import { inline, toolPath, type Tool, type View } from './view.ts'

export function toolDocument({ lang }: View, tool: Tool, lede: Text, body: Content): Document {
  const title = TOOL_NAMES[tool][lang]
  return { title, description: lede[lang], body: h`<h1>${title}</h1><p class="lede">${lede[lang]}</p>${body}` }
}

export function pulseFigure(view: View): Html {
  const { dictionary, lang, program } = view
  const words = { en: 'One bar a release, taller with more changes', zh: '每个版本一根竖线，变化越多越高' }
  const keys = { added: { en: 'adds or changes', zh: '新增或调整' }, breaking: { en: 'breaks', zh: '不兼容' } }
  return h`<figure>
    ${ruler(view, pulse(view, historyOf(dictionary, program)))}
    ${caption(view, h`<span>${words[lang]}</span>`, keys)}
  </figure>`
}

export function historyPage(view: View): Document {
  const { dictionary, program } = view
  const changes = historyOf(dictionary, program)
  const series = [...new Set(changes.map(({ boundary }) => seriesOf(boundary.at)))].toReversed()
  const sections = series.map((name) => {
    const rows = historyRows(changes.filter(({ boundary }) => seriesOf(boundary.at) === name))
    return section(`v${name}`, name, LAYOUTS.history(view, rows.toReversed()))
  })
  const lede = {
    en: `Every change that the dictionary knows in ${program.title}, newest first, with how it is known.`,
    zh: `字典记录的 ${program.title} 的全部变化，由新到旧排列，并注明依据。`,
  }
  return toolDocument(view, 'history', lede, [pulseFigure(view), sections])
}

const COMPARED_AT_FIRST = 100

export function comparePage(view: View): Document {
  const { lang, main, program, timeline } = view
  const to = newestRelease(program)
  const from = timeline.versions.at(-COMPARED_AT_FIRST) ?? timeline.versions[0] ?? to
  const { summary, details } = comparison(view, from, to)
  const end = (id: string, name: Text, release: string): Html =>
    h`<label>${name[lang]} <select id="${id}" autocomplete="off"><option>${release}</option></select></label>`
  const lede = {
    en: `What a move between two releases of ${program.title} breaks, adds and changes.`,
    zh: `在 ${program.title} 的两个版本之间升级或降级，会破坏什么、新增什么、改变什么。`,
  }
  const fallback = {
    en: 'Other releases need JavaScript. Every change is also listed in:',
    zh: '对比其他版本需要 JavaScript。全部变化另见：',
  }
  const body = h`
    <div class="controls ends">
      ${end('from', { en: 'From', zh: '从' }, from)}${end('to', { en: 'to', zh: '到' }, to)}
      <button id="swap" class="scripted-only" type="button">${{ en: 'Swap', zh: '对调' }[lang]}</button>
    </div>
    <noscript><p class="notice">${fallback[lang]} <a href="${toolPath('history', main, program.id)}">${TOOL_NAMES.history[lang]}</a></p></noscript>
    <div id="summary" role="status">${summary}</div>
    <div id="details">${details}</div>
  `
  return { ...toolDocument(view, 'compare', lede, body), script: 'compare' }
}

const SAMPLES = 5
const SAMPLE_LENGTH = 70

/** Short examples whose verdict depends on the release, one to an entry. Those that fail silently come first. */
export function sampleLines({ dictionary, program }: View): string[] {
  const candidates = dictionary
    .all()
    .filter((entry) => programIdOf(entry) === program.id)
    .flatMap(({ examples = [], plugin }) =>
      examples
        .map(({ run = '', files, expect = {} }) => ({ run, files, verdicts: new Set(Object.values(expect)) }))
        .filter(
          ({ run, files, verdicts }) =>
            run.startsWith(`${program.id} `) && run.length <= SAMPLE_LENGTH && !files && verdicts.size > 1,
        )
        .map(({ run, verdicts }) => ({
          run,
          points: verdicts.size + Number(verdicts.has('misread')) + 2 * Number(plugin !== undefined),
        }))
        .toSorted((one, other) => other.points - one.points)
        .slice(0, 1),
    )
  const lines = candidates.toSorted((one, other) => other.points - one.points).map(({ run }) => run)
  return [...new Set(lines)].slice(0, SAMPLES)
}

export function playgroundPage(view: View): Document {
  const { lang, program } = view
  const samples = sampleLines(view)
  const [line = program.id] = samples
  const { picture, requirement } = verdictsAcross(view, line)
  const { verdict, details } = judgement(view, line)
  const lede = {
    en: 'Paste a command line and pick a release. The engine runs in this page, and the line is sent nowhere.',
    zh: '粘贴一行命令，再选一个版本。引擎就在本页运行，命令不会被发送到任何地方。',
  }
  const fallback = {
    en: 'Judging another line needs JavaScript. In a terminal, `cmddict check` and `cmddict explain` do the same.',
    zh: '判断其他命令需要 JavaScript。在终端里，`cmddict check` 和 `cmddict explain` 能做同样的事。',
  }
  const assumed = {
    en: 'The line is judged as typed at a terminal, unless it has a pipe or a redirect. Your files and settings are not seen.',
    zh: '除非带有管道或重定向，命令一律按在终端里键入来判断。本页看不到你的文件和设置。',
  }
  const links = samples.map(
    (sample) => h`<li><a href="${playgroundLink(view, sample)}"><code>${sample}</code></a></li>`,
  )
  const body = h`
    <div class="prompt"><textarea id="line" rows="2" aria-label="${{ en: 'Command line', zh: '命令行' }[lang]}" autocomplete="off" autocapitalize="off" spellcheck="false">${line}</textarea></div>
    <p class="aside">${assumed[lang]}</p>
    <noscript><p class="notice">${inline(view, fallback)}</p></noscript>
    <div id="verdict" role="status">${verdict}</div>
    <figure class="life">
      ${ruler(view, h`<div id="picture">${picture}</div>`)}
      ${caption(view, h`<span id="requirement">${requirement}</span>`, VERDICT_NAMES)}
    </figure>
    <div id="details">${details}</div>
    ${links.length > 0 && h`<div class="scripted-only">${section('samples', { en: 'Lines to try', zh: '试试这些' }[lang], h`<ul class="bullets">${links}</ul>`)}</div>`}
  `
  return { ...toolDocument(view, 'playground', lede, body), script: 'playground' }
}
