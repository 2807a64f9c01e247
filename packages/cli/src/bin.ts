// The executable. It runs the product's bundles with V8's code cache, which saves most of the time that loading takes.
import { readFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import { Script } from 'node:vm'
import { cacheName, readCache, stampOf, writeCache } from '@cmddict/sdk/cache'
import { PRODUCT_FOLDER, userFolder } from './folders.ts'
import { SHARED_LIBRARIES, sharedLibraryFile } from './shared-libraries.ts'

// A cache holds only the functions that the run which wrote it has compiled, so the quickest commands get their own.
const purpose = ['__complete', 'check', 'show'].find((word) => word === process.argv[2]) ?? 'any'
const loaded = new Map<string, { exports: unknown }>()

/** Bundles find each other through this; everything else is left to Node. */
function requireBundle(id: string): unknown {
  if (SHARED_LIBRARIES.includes(id)) return load(join(PRODUCT_FOLDER, sharedLibraryFile(id)))
  if (id.startsWith('./parts/')) return load(join(PRODUCT_FOLDER, id))
  if (id.startsWith(PRODUCT_FOLDER + sep) && id.endsWith('.cjs')) return load(id)
  // A cached script cannot use `import()`, so the bundles require ES modules instead.
  return require(id.startsWith('file:') ? process.getBuiltinModule('node:url').fileURLToPath(id) : id)
}

function load(file: string): unknown {
  const known = loaded.get(file)
  if (known) return known.exports
  const module = { exports: {} }
  loaded.set(file, module)

  const cache = join(userFolder('cache', process.env), 'code', `${cacheName(file)}-${purpose}-${process.version}`)
  const stamp = `${stampOf(file)} ${process.arch}`
  const cachedData = readCache(cache, stamp)
  const source = `(function(module,exports,require,__filename,__dirname){${readFileSync(file, 'utf8')}\n})`
  const script = new Script(source, { filename: file, cachedData })
  if (!cachedData || script.cachedDataRejected)
    process.once('exit', () => writeCache(cache, stamp, script.createCachedData()))
  const run = script.runInThisContext() as (...scope: unknown[]) => void
  // To every bundle, its own folder is the product's.
  run(module, module.exports, Object.assign(requireBundle, { resolve: require.resolve }), file, PRODUCT_FOLDER)
  return module.exports
}

const { main } = load(join(PRODUCT_FOLDER, 'main.cjs')) as typeof import('./main.ts')
void main(process.argv.slice(2)).then((exit) => (process.exitCode = exit))
