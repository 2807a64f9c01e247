import { html } from './document.ts'

const KEY = 'cmddict-theme'

/** A browser that blocks storage throws. The theme then holds for this page only. */
function withStorage(work: (storage: Storage) => void): void {
  try {
    work(localStorage)
  } catch {}
}

export function restoreTheme(): void {
  withStorage((storage) => (html.dataset['theme'] = storage.getItem(KEY) ?? ''))
}

export function startThemeSwitch(button: HTMLElement): void {
  const system = matchMedia('(prefers-color-scheme: dark)')
  const isDark = (): boolean => (html.dataset['theme'] ? html.dataset['theme'] === 'dark' : system.matches)
  const announce = (): void => void (button.ariaPressed = String(isDark()))
  button.addEventListener('click', () => {
    const theme = isDark() ? 'light' : 'dark'
    html.dataset['theme'] = theme
    withStorage((storage) => storage.setItem(KEY, theme))
    announce()
  })
  system.addEventListener('change', announce)
  announce()
}
