// The release picker: the menu in the masthead and the slider on each ruler. It regates the page.
import { remember } from './address.ts'
import { all, html, main, program, report, say } from './document.ts'
import { releaseIn, releaseOptions, versions } from './releases.ts'

/** Reads the marks that src/gating.ts writes. With no release picked, the position is -1 and matches none of them. */
function regate(position: number): void {
  for (const part of all('[data-gate]')) {
    const runs = (part.dataset['gate'] ?? '').split(' ').map((run) => run.split(':'))
    part.dataset['presence'] = runs.findLast(([start]) => Number(start) <= position)?.[1] ?? ''
  }
  for (const { children } of all('.variants')) {
    const forms = [...children] as HTMLElement[]
    const chosen = forms.find(({ dataset }) => {
      const [start = 0, end = 0] = dataset['for']?.split(' ').map(Number) ?? []
      return start <= position && position < end
    })
    for (const form of forms) form.hidden = form !== (chosen ?? forms[0])
  }
}

export function startPicker(menu: HTMLSelectElement): void {
  const name = program === main ? 'release' : `${program}-release`
  const releases = versions()
  const sliders = all<HTMLInputElement>('.ruler input')

  const show = (release: string): void => {
    const position = releases.indexOf(release)
    menu.value = release
    for (const slider of sliders) {
      slider.valueAsNumber = position === -1 ? releases.length - 1 : position
      slider.ariaValueText = menu.selectedOptions[0]?.text ?? ''
    }
    html.classList.toggle('picked', position !== -1)
    html.style.setProperty('--at', `${((position + 0.5) / releases.length) * 100}%`)
    html.style.setProperty('--release', JSON.stringify(release))
    html.style.setProperty('--absent', JSON.stringify(say({ en: `not in ${release}`, zh: `${release} 中没有` })))
    html.style.setProperty(
      '--unsure',
      JSON.stringify(say({ en: `not known for ${release}`, zh: `${release} 尚不确定` })),
    )
    regate(position)
    document.dispatchEvent(new Event('regate'))
  }
  const settle = (): void => {
    report()
    remember({ [name]: menu.value })
  }

  menu.append(...releaseOptions())
  menu.addEventListener('change', () => {
    settle()
    show(menu.value)
  })
  for (const slider of sliders) {
    // A click on the last release moves no thumb while none is picked, so it fires no `input`.
    for (const type of ['input', 'click'])
      slider.addEventListener(type, () => show(releases[slider.valueAsNumber] ?? ''))
    // Browsers limit how often the address may change, so a drag writes it only at its end.
    for (const type of ['change', 'click']) slider.addEventListener(type, settle)
  }
  show(releaseIn(name) ?? '')
}
