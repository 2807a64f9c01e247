// What the reader picks lives in the URL, so a page can be reloaded and shared as it is.
import { html, root } from './document.ts'

export function parameter(name: string): string | undefined {
  return new URLSearchParams(location.search).get(name) ?? undefined
}

/** Changes the address without adding to the history. An empty value removes its parameter. */
export function remember(values: Record<string, string>): void {
  const url = new URL(location.href)
  for (const [name, value] of Object.entries(values)) {
    if (value === '') url.searchParams.delete(name)
    else url.searchParams.set(name, value)
  }
  history.replaceState(null, '', url)
}

/** Makes each link inside the site keep the picked releases, just before it is followed or copied. */
export function carryReleases(): void {
  const site = new URL(root || '.', location.href).href
  const carry = ({ target }: Event): void => {
    const link = target instanceof Element ? target.closest('a') : null
    if (!link?.href.startsWith(site) || link.getAttribute('href')?.startsWith('#')) return
    const isTranslation = link.id === 'language'
    const kept = [...new URLSearchParams(location.search)].filter(([name]) => isTranslation || name.endsWith('release'))
    link.search = new URLSearchParams(kept).toString()
    if (isTranslation) link.hash = location.hash
  }
  for (const type of ['pointerdown', 'focusin', 'click']) html.addEventListener(type, carry)
}
