import { join } from 'node:path'
import { build } from 'esbuild'
import { ROOT } from '../workspace.ts'

const BROWSER = join(ROOT, 'packages/site/browser')

/** Builds the scripts, style sheet and icon that `cmddict docs --format html` copies into a site. */
export async function buildSiteAssets(outDir: string): Promise<void> {
  await build({
    entryPoints: ['page.ts', 'search.ts', 'compare.ts', 'playground.ts', 'site.css', 'tools.css', 'icon.svg'].map(
      (name) => join(BROWSER, name),
    ),
    outdir: outDir,
    bundle: true,
    minify: true,
    format: 'iife',
    charset: 'utf8',
    loader: { '.svg': 'copy' },
    target: ['chrome123', 'firefox128', 'safari17.5'],
  })
}
