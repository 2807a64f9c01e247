import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build, type BuildOptions, type Plugin } from 'esbuild'
import { SHARED_LIBRARIES, sharedLibraryFile } from '../../packages/cli/src/shared-libraries.ts'
import { builtInPlugins, manifestOf, ROOT } from '../workspace.ts'

const CLI = join(ROOT, 'packages/cli/src')

const COMMON: BuildOptions = {
  absWorkingDir: ROOT,
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  minify: true,
  // The CommonJS build of jsonc-parser hides its imports from a bundler.
  mainFields: ['module', 'main'],
  // oclif and cosmiconfig can load TypeScript, which is never asked of them.
  external: ['typescript'],
  define: { 'import.meta.dirname': '__dirname' },
  // A script that runs from V8's code cache cannot use `import()`.
  supported: { 'dynamic-import': false },
  logLevel: 'warning',
}

/** Unlike `external`, this leaves the files inside a library to be bundled. */
const shareLibraries: Plugin = {
  name: 'share-libraries',
  setup(bundler) {
    bundler.onResolve({ filter: new RegExp(`^(?:${SHARED_LIBRARIES.join('|')})$`) }, ({ path }) => ({
      path,
      external: true,
      sideEffects: false,
    }))
  },
}

/** cosmiconfig is always given our own loaders. Its built-in ones can run code, and slow the start. */
const withoutConfigLoaders: Plugin = {
  name: 'without-config-loaders',
  setup(bundler) {
    bundler.onLoad({ filter: /cosmiconfig[\\/]dist[\\/]loaders\.js$/ }, () => ({ contents: '' }))
  },
}

/** The commands that are mostly engine stay with the host, which has the engine anyway. */
const WITH_HOST = ['./check.ts', './explain.ts', './complete.ts']

/** Leaves the other commands and the compiler out of the host, and collects them to be bundled apart. */
function splitParts(parts: Map<string, string>): Plugin {
  return {
    name: 'split-parts',
    setup(bundler) {
      bundler.onResolve(
        { filter: /^(?:\.\/|@cmddict\/compiler\/compile$)/ },
        ({ path, kind, importer, resolveDir }) => {
          const isCommand = importer === join(CLI, 'commands/index.ts') && !WITH_HOST.includes(path)
          if (kind !== 'dynamic-import' || !(isCommand || path.startsWith('@'))) return undefined
          const file = `./parts/${path.replace(/^\.\/|^@cmddict\/|\.ts$/g, '').replaceAll('/', '-')}.cjs`
          parts.set(file, isCommand ? join(resolveDir, path) : path)
          return { path: file, external: true }
        },
      )
    },
  }
}

const alone = (entry: string, outfile: string, options?: BuildOptions): Promise<unknown> =>
  build({ ...COMMON, entryPoints: [entry], outfile, ...options })
const sharing = (entry: string, outfile: string): Promise<unknown> =>
  alone(entry, outfile, { plugins: [shareLibraries] })

async function host(dist: string): Promise<void> {
  const parts = new Map<string, string>()
  await alone(join(CLI, 'main.ts'), join(dist, 'main.cjs'), {
    plugins: [shareLibraries, withoutConfigLoaders, splitParts(parts)],
  })
  await Promise.all([...parts].map(([file, entry]) => sharing(entry, join(dist, file))))
}

function library(id: string, dist: string): Promise<unknown> {
  // The workspace that declares a library may have another version of it than the build tools have.
  const home = ['core', 'sdk', 'lint']
    .map((name) => join(ROOT, 'packages', name))
    .find((folder) => id in (manifestOf(folder)['dependencies'] as object))
  const stdin = { contents: `module.exports = require('${id}')`, resolveDir: home ?? ROOT }
  return build({ ...COMMON, stdin, outfile: join(dist, sharedLibraryFile(id)) })
}

/** A plugin is built twice: on the host's libraries to be built in, and with its own to be installed alone. */
function plugin({ name, folder }: { name: string; folder: string }, dist: string): Promise<unknown>[] {
  const entry = join(folder, 'src/index.ts')
  if (!existsSync(entry)) return []
  const { version, description, oclif, cmddictPlugin } = manifestOf(folder)
  const builtIn = join(dist, 'plugins', name)
  mkdirSync(builtIn, { recursive: true })
  writeFileSync(join(builtIn, 'package.json'), JSON.stringify({ name, version, description, oclif, cmddictPlugin }))
  return [sharing(entry, join(builtIn, 'dist/index.cjs')), alone(entry, join(folder, 'dist/index.cjs'))]
}

export async function buildBundles(dist: string): Promise<void> {
  await Promise.all([
    alone(join(CLI, 'bin.ts'), join(dist, 'cmddict.cjs'), { banner: { js: '#!/usr/bin/env node' } }),
    alone(join(CLI, 'library.ts'), join(dist, 'library.cjs')),
    host(dist),
    sharing(join(CLI, 'help.ts'), join(dist, 'help.cjs')),
    ...SHARED_LIBRARIES.map((id) => library(id, dist)),
    ...builtInPlugins().flatMap((one) => plugin(one, dist)),
  ])
}
