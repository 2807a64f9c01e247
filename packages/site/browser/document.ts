// What the generator wrote into the page, for every script to read.
import type { Entry, Lang, Text } from '@cmddict/core'

declare global {
  /** For each program, its releases as "VERSION DATE" between commas. Every page loads this, so it is terse. */
  var cmddictReleases: Record<string, string>
  var cmddictEntries: Entry[]
}

export const html = document.documentElement
export const lang: Lang = html.lang.startsWith('zh') ? 'zh' : 'en'
export const { up = '', root = '', main = '', program = '' } = html.dataset

export const say = (text: Text): string => text[lang]

/** An element that this kind of page always has. */
export function element<T extends HTMLElement = HTMLElement>(selector: string): T {
  const found = document.querySelector<T>(selector)
  if (!found) throw new Error(`The page has no ${selector}.`)
  return found
}

export function all<T extends HTMLElement = HTMLElement>(selector: string): T[] {
  return [...document.querySelectorAll<T>(selector)]
}

/** Tells the reader what went wrong, or with no text takes that back. */
export function report(text?: Text): void {
  const problem = element('#problem')
  problem.hidden = text === undefined
  problem.textContent = text ? say(text) : ''
}
