// Lists the files under some paths. It reads .gitignore itself, because git would run what a repository configures.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync, type Dirent } from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'
import ignore from 'ignore'

export interface Listed {
  /** Absolute, with forward slashes. */
  path: string
  /** Matching is slow, so this is asked only of the few files that name a program. */
  isIgnored: () => boolean
  /** Why a folder or a link could not be followed. */
  error?: unknown
  isFolder?: boolean
}

/** Says whether the patterns of one folder ignore a path, bring it back, or neither. */
export type Rules = (path: string) => boolean | undefined

const NEVER_READ = new Set(['.git', 'node_modules'])

export const withSlashes = (path: string): string => (sep === '/' ? path : path.replaceAll(sep, '/'))

/** `patterns` are written as in .gitignore, relative to `folder`. A folder's path ends with a slash. */
export function rulesOf(folder: string, patterns: string | readonly string[]): Rules {
  const base = withSlashes(join(folder, '/'))
  const matcher = ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns)
  return (path) => {
    if (!path.startsWith(base) || path === base) return undefined
    const { ignored, unignored } = matcher.test(path.slice(base.length))
    return ignored || (unignored ? false : undefined)
  }
}

function readRules(folder: string, name: string): Rules[] {
  try {
    const file = join(folder, name)
    return statSync(file).isFile() ? [rulesOf(folder, readFileSync(file, 'utf8'))] : []
  } catch {
    return []
  }
}

/** A folder and those above it, as far as the root of its repository. Without one, it is the folder alone. */
export function foldersUp(folder: string): string[] {
  const folders = [folder]
  for (let last = folder; !existsSync(join(last, '.git')); folders.push((last = dirname(last)))) {
    if (dirname(last) === last) return [folder]
  }
  return folders
}

function ignoredBy(rules: readonly Rules[], path: string): boolean {
  return rules.reduce<boolean | undefined>((verdict, test) => verdict ?? test(path), undefined) ?? false
}

function* walkFolder(root: string, folder: string, outer: readonly Rules[], excluded: Rules): Generator<Listed> {
  let entries: Dirent[]
  try {
    entries = readdirSync(folder || '/', { withFileTypes: true })
  } catch (error) {
    return yield { path: folder, isIgnored: () => false, error, isFolder: true }
  }
  const rules = entries.some(({ name }) => name === '.gitignore')
    ? [...readRules(folder, '.gitignore'), ...outer]
    : outer
  for (const entry of entries) {
    const path = `${folder}/${entry.name}`
    const isIgnored = (end = ''): boolean => excluded(path + end) === true || ignoredBy(rules, path + end)
    if (entry.isFile()) yield { path, isIgnored }
    else if (entry.isDirectory()) {
      if (!NEVER_READ.has(entry.name) && !isIgnored('/')) yield* walkFolder(root, path, rules, excluded)
    } else if (entry.isSymbolicLink()) {
      // A link to a folder is not followed, and a file that is in the tree anyway is read under its own name.
      try {
        const isOutside = relative(realpathSync(root), realpathSync(path)).startsWith('..')
        if (isOutside && statSync(path).isFile()) yield { path, isIgnored }
      } catch (error) {
        yield { path, isIgnored, error }
      }
    }
  }
}

/** A path that is named is read even if git ignores it, but not if `excluded` does. */
export function* listFiles(path: string, excluded: Rules): Generator<Listed> {
  const start = withSlashes(path).replace(/\/$/, '')
  const alone = { path: start, isIgnored: () => excluded(start) === true }
  let stats
  try {
    stats = statSync(path)
  } catch (error) {
    return yield { ...alone, error, isFolder: true }
  }
  if (stats.isFile()) yield alone
  if (!stats.isDirectory()) return
  const folders = foldersUp(path)
  const above = [
    ...folders.slice(1).flatMap((folder) => readRules(folder, '.gitignore')),
    ...readRules(folders.at(-1) ?? path, '.git/info/exclude'),
  ]
  yield* walkFolder(path, start, ignoredBy(above, `${start}/`) ? [] : above, excluded)
}
