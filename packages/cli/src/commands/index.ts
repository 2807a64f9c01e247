import type { Run } from '@cmddict/sdk'

/** The host's own commands, by the id of their entry without the program's name. Each loads only when it is called. */
export const COMMANDS: Record<string, () => Promise<{ run: Run }>> = {
  __complete: () => import('./complete.ts'),
  check: () => import('./check.ts'),
  completion: () => import('./completion.ts'),
  diff: () => import('./diff.ts'),
  docs: () => import('./docs.ts'),
  explain: () => import('./explain.ts'),
  history: () => import('./history.ts'),
  lint: () => import('./lint.ts'),
  list: () => import('./list.ts'),
  man: () => import('./man.ts'),
  plugins: () => import('./plugins/list.ts'),
  'plugins install': () => import('./plugins/install.ts'),
  'plugins link': () => import('./plugins/link.ts'),
  'plugins list': () => import('./plugins/list.ts'),
  'plugins new': () => import('./plugins/new.ts'),
  'plugins uninstall': () => import('./plugins/uninstall.ts'),
  probe: () => import('./probe.ts'),
  search: () => import('./search.ts'),
  show: () => import('./show.ts'),
}
