import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { Failure } from '@cmddict/core'
import type { Call } from '@cmddict/sdk'
import { install } from '../../plugins/add.ts'

/** npm would read a relative path as the name of a package or a repository. */
function specOf(typed: string, cwd: string): string {
  const path = resolve(cwd, typed)
  if (existsSync(path)) return path
  if (!/^[./\\~]|^[^:]*\.(?:tgz|tar(?:\.gz)?)$|^[^@:]*[\\/]/.test(typed)) return typed
  throw new Failure({ en: `${path} does not exist.`, zh: `${path} 不存在。` })
}

export async function run({ session, args }: Call): Promise<number> {
  for (const spec of args.map((typed) => specOf(typed, session.cwd))) {
    const { name, version = '' } = await install(spec, session.env)
    session.notify({ en: `Installed ${name} ${version}`, zh: `已安装 ${name} ${version}` })
  }
  return 0
}
