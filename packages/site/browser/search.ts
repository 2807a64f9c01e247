import { programIdOf, search, type Entry } from '@cmddict/core'
import { gateText, KIND_NAMES, plainText, titleOf } from '@cmddict/render'
import { HOST } from '@cmddict/render/page/command-page'
import { h, type Html } from '../src/html.ts'
import { presenceOn } from '../src/timeline.ts'
import { hrefOf } from '../src/view.ts'
import { draw, pickedRelease } from './current-view.ts'
import { all, element, program, say, up } from './document.ts'

const SHOWN = 30

const form = element('.search')
const input = element<HTMLInputElement>('#search')
const results = element('#results')

function result(entry: Entry): Html {
  const release = programIdOf(entry) === program ? pickedRelease() : undefined
  return h`<li data-presence="${release && presenceOn(entry, release)}"><a href="${hrefOf(up, entry)}">
    <code class="term">${titleOf(entry)}</code> <em>${say(KIND_NAMES[entry.kind])}</em> <span class="gate">${entry.gate && say(gateText(entry.gate))}</span>
    <span class="summary">${plainText(say(entry.summary))}</span>
  </a></li>`
}

function update(): void {
  // cmddict's own commands share flags, which would bury what the reader came for.
  const isOwnFlag = (entry: Entry): number => Number(entry.kind === 'flag' && programIdOf(entry) === HOST)
  const found = search(cmddictEntries, input.value).toSorted((one, other) => isOwnFlag(one) - isOwnFlag(other))
  const { length } = found
  const count = { en: length === 1 ? '1 entry' : `${length} entries`, zh: `${length} 个条目` }
  const best = { en: `The best ${SHOWN} of ${length} entries`, zh: `共 ${length} 个条目，显示最相关的 ${SHOWN} 个` }
  const none = { en: 'No entry has all of these words.', zh: '没有同时包含这些词的条目。' }
  results.hidden = input.value.trim() === ''
  draw('#results p', length === 0 ? say(none) : say(length > SHOWN ? best : count))
  draw('#results ul', found.slice(0, SHOWN).map(result))
}

function move(step: number): void {
  const stops = [input, ...all('#results a')]
  const now = stops.findIndex((stop) => stop === document.activeElement)
  stops.at((now + step) % stops.length)?.focus()
}

input.addEventListener('input', update)
input.addEventListener('focus', update)
form.addEventListener('submit', () => all('#results a')[0]?.click())
form.addEventListener('keydown', (event) => {
  // While Chinese is being composed, these keys belong to the input method.
  if (event.isComposing || !['ArrowDown', 'ArrowUp', 'Escape'].includes(event.key)) return
  event.preventDefault()
  if (event.key === 'Escape') {
    input.focus()
    results.hidden = true
  } else {
    results.hidden = input.value.trim() === ''
    move(event.key === 'ArrowDown' ? 1 : -1)
  }
})
for (const type of ['pointerdown', 'focusin']) {
  document.addEventListener(type, ({ target }) => {
    if (!form.contains(target as Node)) results.hidden = true
  })
}
if (document.activeElement === input) update()
