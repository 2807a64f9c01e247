// Installs and builds whatever is missing or out of date. It is plain JavaScript because it runs before anything is installed.
import { execFileSync } from 'node:child_process'
import { existsSync, lstatSync, mkdirSync, readdirSync, realpathSync, statSync, unlinkSync } from 'node:fs'
import { join } from 'node:path'

const root = join(import.meta.dirname, '..')
const { env } = process

// Standard output is left to the command that follows.
const node = (...args) => execFileSync(process.execPath, args, { cwd: root, stdio: ['ignore', 2, 2] })

function changedSince(path, time) {
  const stat = statSync(path)
  if (stat.mtimeMs > time) return true
  const names = stat.isDirectory() ? readdirSync(path) : []
  return names.some((name) => !['node_modules', 'dist', 'test'].includes(name) && changedSince(join(path, name), time))
}

// `npm install -g git+...` passes --global on to its inner install of this clone. That skips the build tools, and links
// the clone, which is about to be deleted, to where the package will be unpacked.
if (env.npm_config_global === 'true' && env._PACOTE_NO_PREPARE_) {
  const link = join(
    env.npm_config_global_prefix,
    process.platform === 'win32' ? '' : 'lib',
    'node_modules',
    env.npm_package_name,
  )
  if (lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink() && realpathSync(link) === realpathSync(root)) {
    unlinkSync(link)
    mkdirSync(link)
  }
}

if (!existsSync(join(root, 'node_modules/esbuild'))) {
  node(
    env.npm_execpath,
    'ci',
    '--global=false',
    `--prefix=${root}`,
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
  )
}

const built = statSync(join(root, 'dist/.built'), { throwIfNoEntry: false })?.mtimeMs ?? 0
const sources = ['packages', 'plugins', 'dictionary', 'scripts', 'package-lock.json']
if (sources.some((name) => changedSince(join(root, name), built))) node('--import=tsx', 'scripts/build.ts')
