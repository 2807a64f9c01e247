// Builds the whole product into dist/.
import { chmodSync, cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { compile, serializeIndex } from '@cmddict/compiler'
import { buildBundles } from './build/bundles.ts'
import { buildSiteAssets } from './build/site-assets.ts'
import { buildManPage } from './build/man-page.ts'
import { buildTypes } from './build/types.ts'
import { DIST, ROOT } from './workspace.ts'

rmSync(DIST, { recursive: true, force: true })
mkdirSync(DIST)

const { entries, faults } = compile(join(ROOT, 'dictionary'))
writeFileSync(join(DIST, 'dictionary.index'), serializeIndex(entries))
await Promise.all([buildBundles(DIST), buildSiteAssets(join(DIST, 'site-assets'))])
chmodSync(join(DIST, 'cmddict.cjs'), 0o755)
buildTypes(DIST)
cpSync(join(ROOT, 'packages/cli/template'), join(DIST, 'template'), { recursive: true })
if (faults.length === 0) buildManPage(DIST, entries)

for (const { en } of faults) console.error(en)
if (faults.length > 0) process.exitCode = 1
else writeFileSync(join(DIST, '.built'), '')
