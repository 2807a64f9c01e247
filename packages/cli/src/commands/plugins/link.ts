import { resolve } from 'node:path'
import type { Call } from '@cmddict/sdk'
import { link } from '../../plugins/add.ts'

export async function run({ session, args: [folder = '.'] }: Call): Promise<number> {
  const root = resolve(session.cwd, folder)
  const { name } = await link(root, session.env)
  session.notify({ en: `Linked ${name} to ${root}`, zh: `已将 ${name} 链接到 ${root}` })
  return 0
}
