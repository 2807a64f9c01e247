import { h } from '../src/html.ts'
import { judgement, verdictsAcross } from '../src/judgement.ts'
import { currentView, draw, pickedRelease } from './current-view.ts'
import { element, say } from './document.ts'

/** The most that a command line can hold on Windows. */
const LINE_LIMIT = 32_767
const TYPING_PAUSE = 150

const view = currentView()
const input = element<HTMLTextAreaElement>('#line')
const isTooLong = (): boolean => input.value.length > LINE_LIMIT
const line = (): string => (isTooLong() ? '' : input.value)

function judge(): void {
  const { verdict, details } = judgement(view, line(), pickedRelease())
  const refusal = {
    en: `The playground reads at most ${LINE_LIMIT} characters.`,
    zh: `试验场最多读取 ${LINE_LIMIT} 个字符。`,
  }
  draw('#verdict', isTooLong() ? h`<p class="verdict">${say(refusal)}</p>` : verdict)
  draw('#details', details)
}

function update(): void {
  const { picture, requirement } = verdictsAcross(view, line())
  draw('#picture', picture)
  draw('#requirement', requirement)
  judge()
}

// The line is kept after the `#`, the one part of an address that no server sees.
function readAddress(): boolean {
  const kept = new URLSearchParams(location.hash.slice(1)).get('line')
  if (kept !== null) input.value = kept
  update()
  return kept !== null
}

let pause: number | undefined
input.addEventListener('input', () => {
  clearTimeout(pause)
  pause = window.setTimeout(() => {
    history.replaceState(null, '', `#${new URLSearchParams({ line: line() }).toString()}`)
    update()
  }, TYPING_PAUSE)
})
document.addEventListener('regate', judge)
addEventListener('hashchange', () => {
  if (readAddress()) input.focus()
})
readAddress()
