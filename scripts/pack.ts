// Writes the tarballs: everything, the bare host, and each plugin.
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { npm } from '@cmddict/sdk/npm'
import { verbatim } from '@cmddict/core'
import { builtInPlugins, DIST, manifestOf, PACKS, ROOT } from './workspace.ts'

function copyProduct(folder: string, without: string[]): void {
  rmSync(join(folder, 'dist'), { recursive: true, force: true })
  cpSync(DIST, join(folder, 'dist'), { recursive: true, filter: (path) => !without.includes(path) })
}

/** The root package, without what only a checkout needs. npm would run `prepare` on a pack of the checkout itself. */
function stageEverything(): string {
  const folder = mkdtempSync(join(tmpdir(), 'cmddict-pack-'))
  const { scripts: _scripts, workspaces: _workspaces, devDependencies: _tools, ...manifest } = manifestOf(ROOT)
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, undefined, 2)}\n`)
  for (const name of ['README.md', 'LICENSE', 'docs', 'dictionary/entry.schema.json'])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true })
  copyProduct(folder, [PACKS])
  return folder
}

rmSync(PACKS, { recursive: true, force: true })
mkdirSync(PACKS)
const host = join(ROOT, 'packages/cli')
copyProduct(host, [PACKS, join(DIST, 'plugins')])
const plugins = builtInPlugins().map(({ folder }) => folder)
for (const folder of [host, ...plugins]) cpSync(join(ROOT, 'LICENSE'), join(folder, 'dist/LICENSE'))
const everything = stageEverything()
try {
  process.stdout.write(
    await npm(['pack', '--pack-destination', PACKS, everything, host, ...plugins], verbatim('Cannot pack')),
  )
} finally {
  rmSync(everything, { recursive: true })
}
