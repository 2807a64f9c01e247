import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { LANGS, programIdOf, type Dictionary, type Entry, type Program } from '@cmddict/core'
import { pageOf, sortedByName } from '@cmddict/render'
import { entryPage } from './entry-page.ts'
import { frame, type Document } from './frame.ts'
import { homePage } from './home-page.ts'
import { matrixPage } from './matrix-page.ts'
import { timelineOf } from './timeline.ts'
import { comparePage, historyPage, playgroundPage } from './tool-pages.ts'
import { entryPath, hasTools, LANG_FOLDERS, toolPath, type Tool, type View } from './view.ts'

/** A path is relative to the site's folder, with forward slashes. */
export type SiteFile = [path: string, content: string]

const TOOLS: Record<Tool, (view: View) => Document> = {
  matrix: matrixPage,
  history: historyPage,
  compare: comparePage,
  playground: playgroundPage,
}

/** Data is a script, because a page that is opened from disk may not fetch. */
function dataFile(name: string, global: string, value: unknown): SiteFile {
  const literal = JSON.stringify(value).replaceAll(/['\\]/g, '\\$&')
  return [`assets/${name}.js`, `var ${global} = JSON.parse('${literal}')\n`]
}

function neighboursOf(dictionary: Dictionary, entries: readonly Entry[]): Map<string, (Entry | undefined)[]> {
  const neighbours = new Map<string, (Entry | undefined)[]>()
  for (const { id, parent = '', kind } of entries) {
    if (neighbours.has(id)) continue
    const shelf = sortedByName(dictionary.children(parent, kind))
    for (const [at, entry] of shelf.entries()) neighbours.set(entry.id, [shelf[at - 1], shelf[at + 1]])
  }
  return neighbours
}

/** Every file of the site, in both languages. `main` is the program on its first page, and `assets` the built browser code. */
export function* siteFiles(dictionary: Dictionary, main: Program, assets: string): Generator<SiteFile> {
  const entries = dictionary.all()
  const programs = dictionary.programs()
  for (const name of readdirSync(assets)) yield [`assets/${name}`, readFileSync(join(assets, name), 'utf8')]
  const dates = programs.map(({ id, releases }) => [
    id,
    releases.map(({ version, date = '' }) => `${version} ${date}`).join(),
  ])
  yield dataFile('releases', 'cmddictReleases', Object.fromEntries(dates))
  yield dataFile('dictionary', 'cmddictEntries', entries)

  const neighbours = neighboursOf(dictionary, entries)
  for (const program of programs) {
    const timeline = timelineOf(program)
    const pages = (path: string, make: (view: View) => Document): SiteFile[] =>
      LANGS.map((lang) => {
        const view = { dictionary, main: main.id, program, timeline, lang, up: path.includes('/') ? '../' : '' }
        return [LANG_FOLDERS[lang] + path, frame(view, path, make(view))]
      })
    if (program.id === main.id) yield* pages('index.html', homePage)
    if (program.id === main.id || hasTools(program)) {
      for (const [tool, make] of Object.entries(TOOLS)) yield* pages(toolPath(tool as Tool, main.id, program.id), make)
    }
    for (const entry of entries.filter((one) => programIdOf(one) === program.id)) {
      const page = pageOf(dictionary, entry, timeline.versions)
      yield* pages(entryPath(entry), (view) => entryPage(view, page, neighbours.get(entry.id) ?? []))
    }
  }
}
