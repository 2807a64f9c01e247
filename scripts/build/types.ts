import { execFileSync } from 'node:child_process'
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../workspace.ts'

/** The library's declarations, with those of the engine beside them, since its package is not published. */
export function buildTypes(dist: string): void {
  const emitted = join(dist, 'declarations')
  const compiler = join(ROOT, 'node_modules/typescript/bin/tsc')
  execFileSync(
    process.execPath,
    [compiler, '-p', join(ROOT, 'scripts/build/tsconfig.types.json'), '--outDir', emitted],
    { stdio: ['ignore', 2, 2] },
  )
  cpSync(join(emitted, 'core/src'), join(dist, 'types/core'), { recursive: true })
  const library = readFileSync(join(emitted, 'cli/src/library.d.ts'), 'utf8')
  writeFileSync(join(dist, 'types/library.d.ts'), library.replaceAll('@cmddict/core', './core/index.ts'))
  // The declarations describe a CommonJS bundle, which both `import` and `require` can then use.
  writeFileSync(join(dist, 'types/package.json'), '{ "type": "commonjs" }\n')
  rmSync(emitted, { recursive: true })
}
