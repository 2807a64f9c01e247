// The script of every page. It runs before the first paint, so that the theme does not flash.
import { carryReleases } from './address.ts'
import { element, html, report, root } from './document.ts'
import { startFilter } from './filter.ts'
import { startPicker } from './picker.ts'
import { restoreTheme, startThemeSwitch } from './theme.ts'

function load(name: string): void {
  const script = Object.assign(document.createElement('script'), { src: `${root}assets/${name}.js`, async: false })
  script.addEventListener('error', () =>
    report({ en: `Search could not load ${script.src}.`, zh: `搜索功能无法加载 ${script.src}。` }),
  )
  document.head.append(script)
}

/** The dictionary is large, so it is fetched only once the reader turns to the search box. */
function prepareSearch(input: HTMLInputElement): void {
  const begin = (): void => {
    if (!('cmddictEntries' in globalThis)) load('dictionary')
    load('search')
  }
  if (document.activeElement === input) begin()
  else input.addEventListener('focus', begin, { once: true })
  input.form?.addEventListener('submit', (event) => event.preventDefault())
  document.addEventListener('keydown', (event) => {
    const isTyping = document.activeElement?.matches('textarea, input[type=search]')
    if (event.key !== '/' || event.ctrlKey || event.metaKey || isTyping) return
    event.preventDefault()
    input.focus()
  })
}

html.classList.add('scripted')
restoreTheme()
document.addEventListener('DOMContentLoaded', () => {
  carryReleases()
  startThemeSwitch(element('#theme'))
  prepareSearch(element('#search'))
  const filter = document.querySelector<HTMLInputElement>('#filter')
  if (filter) startFilter(filter)
  const menu = document.querySelector<HTMLSelectElement>('#release')
  if (menu) startPicker(menu)
})
