import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import { Failure } from '@cmddict/core'
import type { Call } from '@cmddict/sdk'
import { executableVariable } from '@cmddict/sdk/executable'
import { PRODUCT_FOLDER } from '../../folders.ts'
import { PACKAGE_PREFIX } from '../../plugins/store.ts'
import { SELF } from '../../route.ts'

const TEMPLATE = join(PRODUCT_FOLDER, 'template')

export function run({ session, args: [typed = ''] }: Call): number {
  const { dictionary, cwd } = session
  const name = typed.replace(PACKAGE_PREFIX, '')
  if (!/^[a-z][a-z\d-]*$/.test(name)) {
    throw new Failure({
      en: `"${typed}" cannot name a plugin: use lower-case letters, digits and dashes.`,
      zh: `“${typed}”不能用作插件名：请只用小写字母、数字和短横线。`,
    })
  }
  if (dictionary.get(name) ?? dictionary.find(SELF, 'command', name)[0]) {
    throw new Failure({
      en: `\`${name}\` already names a program or a command of cmddict.`,
      zh: `\`${name}\` 已经是某个程序或 cmddict 命令的名字。`,
    })
  }
  const folder = resolve(cwd, typed)
  if (existsSync(folder)) throw new Failure({ en: `${folder} exists already.`, zh: `${folder} 已存在。` })

  for (const file of readdirSync(TEMPLATE, { recursive: true, encoding: 'utf8' }).filter((one) =>
    one.endsWith('.in'),
  )) {
    const text = readFileSync(join(TEMPLATE, file), 'utf8')
      .replaceAll('__name__', name)
      .replaceAll('__variable__', executableVariable({ id: name }))
    const path = join(folder, file.slice(0, -'.in'.length))
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, text, { flag: 'wx', mode: text.startsWith('#!') ? 0o755 : 0o644 })
  }
  const shown = `./${relative(cwd, folder)}`
  session.notify({
    en: `Wrote ${shown}. Its README.md says what is where. To use it: cmddict plugins link ${shown}`,
    zh: `已生成 ${shown}，其中的 README.md 说明了各个文件。启用它：cmddict plugins link ${shown}`,
  })
  return 0
}
