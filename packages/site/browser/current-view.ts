// Lets a script draw with the generator's own functions.
import { createDictionary, sourceOf } from '@cmddict/core'
import { serialize, type Content } from '../src/html.ts'
import { timelineOf } from '../src/timeline.ts'
import type { View } from '../src/view.ts'
import { element, lang, main, program as id, up } from './document.ts'

export function currentView(): View {
  const dictionary = createDictionary([sourceOf(cmddictEntries)])
  const program = dictionary.program(id)
  return { dictionary, main, program, timeline: timelineOf(program), lang, up }
}

export function draw(selector: string, content: Content): void {
  element(selector).innerHTML = serialize(content)
}

export function pickedRelease(): string | undefined {
  return document.querySelector<HTMLSelectElement>('#release')?.value || undefined
}
