import type { Run } from '@cmddict/sdk'

/** The host's own commands, by the id of their entry without the program's name. Each loads only when it is called. */
export const COMMANDS: Record<string, () => Promise<{ run: Run }>> = {
  check: () => import('./check.ts'),
  explain: () => import('./explain.ts'),
  lint: () => import('./lint.ts'),
  list: () => import('./list.ts'),
  plugins: () => import('./plugins/list.ts'),
  'plugins install': () => import('./plugins/install.ts'),
  'plugins link': () => import('./plugins/link.ts'),
  'plugins list': () => import('./plugins/list.ts'),
  'plugins new': () => import('./plugins/new.ts'),
  'plugins uninstall': () => import('./plugins/uninstall.ts'),
  probe: () => import('./probe.ts'),
  search: () => import('./search.ts'),
}
