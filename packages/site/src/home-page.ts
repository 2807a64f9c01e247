import { mainName, programIdOf, type Entry, type Program, type Text } from '@cmddict/core'
import { plainText, VERDICT_NAMES } from '@cmddict/render'
import type { Document } from './frame.ts'
import { gated } from './gating.ts'
import { h, type Content, type Html } from './html.ts'
import { verdictsAcross } from './judgement.ts'
import { playgroundLink, section } from './sections.ts'
import { SHELF_NAMES, shelfOf, type Shelf } from './shelves.ts'
import { axis, legend } from './strip.ts'
import { pulseFigure, sampleLines } from './tool-pages.ts'
import { entryPath, hasTools, inline, linkTo, type View } from './view.ts'

const SHELVES = Object.keys(SHELF_NAMES) as Shelf[]

function wordList(view: View, entries: readonly Entry[]): Html {
  const item = (entry: Entry): Html => {
    const name = entry.kind === 'command' ? entry.id.slice(programIdOf(entry).length + 1) : mainName(entry)
    // The picker holds the releases of one program only.
    const gate = programIdOf(entry) === view.program.id && gated(view, entry)
    return h`<li${gate}><a class="term" href="${entryPath(entry)}" title="${plainText(entry.summary[view.lang])}">${name}</a></li>`
  }
  return h`<ul class="index">${entries.map(item)}</ul>`
}

function otherProgram(view: View, program: Program): Html {
  const entries = SHELVES.flatMap((kind) => shelfOf(view.dictionary, program, kind))
  const body = [h`<p>${inline(view, program.summary)}</p>`, entries.length > 0 && wordList(view, entries)]
  return section(`program-${program.id}`, linkTo(view, program.id, program.title), body)
}

function sampleFigure(view: View): Content {
  const heading: Text = { en: 'One line, several fates', zh: '同一行命令，结果各不相同' }
  const lines = sampleLines(view).slice(0, 3)
  const rows = lines.map((line) => {
    const { picture, requirement } = verdictsAcross(view, line)
    return h`<div class="label"><a href="${playgroundLink(view, line)}"><code>${line}</code></a><span class="unseen">${requirement}</span></div>${picture}`
  })
  const figure = h`<figure class="fates">${rows}${axis(view)}<figcaption>${legend(view, VERDICT_NAMES)}</figcaption></figure>`
  return lines.length > 0 && section('fates', heading[view.lang], figure)
}

export function homePage(view: View): Document {
  const { dictionary, lang, program } = view
  const shelves = SHELVES.map((kind) => ({ kind, entries: shelfOf(dictionary, program, kind) })).filter(
    ({ entries }) => entries.length > 0,
  )
  const tagline: Text = { en: 'release by release', zh: '逐版本详解' }
  const lede: Text = {
    en: 'Flags come, go and change meaning, and a wrong line often fails silently. This dictionary says what each word does, and in which releases.',
    zh: 'flag 会出现、消失，也会改变含义，而写错的命令常常悄无声息地失败。这本字典告诉你每个词的作用，以及它适用于哪些版本。',
  }
  const counts = shelves.map(
    ({ kind, entries }) => h`<li><a href="#${kind}"><b>${entries.length}</b> ${SHELF_NAMES[kind][lang]}</a></li>`,
  )
  const body = h`
    <h1 class="hero">${linkTo(view, program.id, program.title)} <em>${tagline[lang]}</em></h1>
    <p class="lede">${lede[lang]}</p>
    <ul class="figures"><li><b>${program.releases.length}</b> ${{ en: 'Releases', zh: '版本' }[lang]}</li>${counts}</ul>
    ${hasTools(program) && [pulseFigure(view), sampleFigure(view)]}
    ${shelves.map(({ kind, entries }) => section(kind, SHELF_NAMES[kind][lang], wordList(view, entries)))}
    ${dictionary.programs().map((other) => other.id !== program.id && otherProgram(view, other))}
  `
  return { title: program.title, description: lede[lang], body }
}
