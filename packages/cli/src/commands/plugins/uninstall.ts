import { didYouMean, Failure, joinTexts } from '@cmddict/core'
import type { Call } from '@cmddict/sdk'
import { remove } from '../../plugins/add.ts'
import { builtInNames, PACKAGE_PREFIX, storedNames } from '../../plugins/store.ts'

function storedAs(typed: string, stored: string[]): string {
  const spellings = [typed, PACKAGE_PREFIX + typed]
  const name = spellings.find((one) => stored.includes(one))
  if (name !== undefined) return name
  if (spellings.some((one) => builtInNames().includes(one))) {
    throw new Failure({
      en: `${typed} is built in. The host without plugins is cmddict-cli.`,
      zh: `${typed} 是内置插件。不带插件的宿主是 cmddict-cli。`,
    })
  }
  throw new Failure(
    joinTexts([{ en: `No plugin ${typed} is installed.`, zh: `没有安装插件 ${typed}。` }, didYouMean(typed, stored)]),
  )
}

export async function run({ session, args }: Call): Promise<number> {
  for (const name of new Set(args.map((typed) => storedAs(typed, storedNames(session.env))))) {
    await remove(name, session.env)
    session.notify({ en: `Uninstalled ${name}`, zh: `已卸载 ${name}` })
  }
  return 0
}
