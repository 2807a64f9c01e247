import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Context, FileFact } from '@cmddict/core'
import { errorCode, readText } from './text-file.ts'

function fileFact(path: string): FileFact | undefined {
  // These name another process's streams, and what is read from them here would be lost to it.
  if (/^\/(?:dev|proc)\//.test(path)) return undefined
  try {
    const stat = statSync(path)
    if (stat.isDirectory()) return { kind: 'directory' }
    let text: string | undefined
    return stat.isFile() ? { kind: 'file', read: () => (text ??= readText(path)) } : undefined
  } catch (error) {
    return ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG'].includes(errorCode(error) ?? '') ? { kind: 'missing' } : undefined
  }
}

/** The files and environment that a line would meet in a folder of this machine. */
export function localContext(cwd: string, env: NodeJS.ProcessEnv): Context {
  const facts = new Map<string, FileFact | undefined>()
  return {
    file(path) {
      if (!facts.has(path)) facts.set(path, fileFact(resolve(cwd, path)))
      return facts.get(path)
    },
    env: (name) => Boolean(env[name]),
    setting: () => false,
  }
}
