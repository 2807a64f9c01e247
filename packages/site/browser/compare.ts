import { comparison } from '../src/comparison.ts'
import { remember } from './address.ts'
import { currentView, draw } from './current-view.ts'
import { element, report } from './document.ts'
import { releaseIn, releaseOptions } from './releases.ts'

const view = currentView()

function menuOf(name: string): HTMLSelectElement {
  const menu = element<HTMLSelectElement>(`#${name}`)
  const release = releaseIn(name) ?? menu.value
  menu.replaceChildren(...releaseOptions())
  menu.value = release
  menu.addEventListener('change', settle)
  return menu
}

function update(): void {
  const { summary, details } = comparison(view, from.value, to.value)
  draw('#summary', summary)
  draw('#details', details)
}

function settle(): void {
  report()
  remember({ from: from.value, to: to.value })
  update()
}

const [from, to] = [menuOf('from'), menuOf('to')]
element('#swap').addEventListener('click', () => {
  ;[from.value, to.value] = [to.value, from.value]
  settle()
})
update()
