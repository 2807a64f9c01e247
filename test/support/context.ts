import { posix } from 'node:path'
import type { Context } from '@cmddict/core'

/** A folder that holds just these files, with no setting and no environment variable. */
export function folderWith(files: Record<string, string> = {}): Context {
  return {
    file(typed) {
      const path = posix.normalize(typed).replace(/\/$/, '')
      if (Object.hasOwn(files, path)) return { kind: 'file', read: () => files[path]! }
      const isFolder =
        ['.', '..', '/tmp'].includes(path) || Object.keys(files).some((name) => name.startsWith(`${path}/`))
      return { kind: isFolder ? 'directory' : 'missing' }
    },
    setting: () => false,
    env: () => false,
  }
}
