import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { LANGS, programIdOf, type Dictionary, type Entry, type Program } from '@cmddict/core'
import { sortedByName } from '@cmddict/render'
import { entryPage } from './entry-page.ts'
import { frame, type Document } from './frame.ts'
import { homePage } from './home-page.ts'
import { matrixPage } from './matrix-page.ts'
import { timelineOf } from './timeline.ts'
import { comparePage, historyPage, playgroundPage } from './tool-pages.ts'
import { entryPath, hasTools, LANG_FOLDERS, toolPath, type Tool, type View } from './view.ts'

export interface SiteFile {
  /** Relative to the site's folder, with forward slashes. */
  path: string
  content: string
}

const TOOLS: Record<Tool, (view: View) => Document> = {
  matrix: matrixPage,
  history: historyPage,
  compare: comparePage,
  playground: playgroundPage,
}

/** Data is a script, because a page that is opened from disk may not fetch. */
function dataFile(name: string, global: string, value: unknown): SiteFile {
  const literal = JSON.stringify(value).replaceAll(/['\\]/g, '\\$&')
  return { path: `assets/${name}.js`, content: `var ${global} = JSON.parse('${literal}')\n` }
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
  for (const name of readdirSync(assets))
    yield { path: `assets/${name}`, content: readFileSync(join(assets, name), 'utf8') }
  yield dataFile(
    'releases',
    'cmddictReleases',
    Object.fromEntries(programs.map((one) => [one.id, one.releases.map(({ version, date }) => [version, date ?? ''])])),
  )
  yield dataFile('dictionary', 'cmddictEntries', entries)

  const neighbours = neighboursOf(dictionary, entries)
  for (const program of programs) {
    const timeline = timelineOf(program)
    for (const lang of LANGS) {
      const page = (path: string, make: (view: View) => Document): SiteFile => {
        const view = { dictionary, main: main.id, program, timeline, lang, up: path.includes('/') ? '../' : '' }
        return { path: LANG_FOLDERS[lang] + path, content: frame(view, path, make(view)) }
      }
      if (program.id === main.id) yield page('index.html', homePage)
      if (program.id === main.id || hasTools(program)) {
        for (const [tool, make] of Object.entries(TOOLS)) yield page(toolPath(tool as Tool, main.id, program.id), make)
      }
      for (const entry of entries.filter((one) => programIdOf(one) === program.id)) {
        yield page(entryPath(entry), (view) => entryPage(view, entry, neighbours.get(entry.id) ?? []))
      }
    }
  }
}
