import { printJson, type Call } from '@cmddict/sdk'
import { columns, printableLine } from '@cmddict/sdk/columns'
import type { HostSession } from '../../open-session.ts'
import { builtInNames, openBuiltIn } from '../../plugins/store.ts'

const TYPE_NAMES = { 'built-in': '内置', installed: '已安装', linked: '已链接' }

export function run({ session, flags }: Call): number {
  const { plugins: added, out, lang } = session as HostSession
  const builtIn = builtInNames()
    .filter((name) => !added.some(({ manifest }) => manifest.name === name))
    .flatMap((name) => openBuiltIn(name) ?? [])
  const plugins = [...builtIn, ...added].map(({ manifest: { name, version = '', description = '' }, type, root }) => ({
    name,
    version,
    type,
    description,
    root,
  }))
  const rows = plugins.map(({ name, version, type, description, root }) =>
    [name, version, lang === 'zh' ? TYPE_NAMES[type] : type, type === 'linked' ? root : description].map((cell) =>
      printableLine(`${cell}`),
    ),
  )
  if (flags.has('--json')) printJson(session, plugins)
  else out.write(`${columns(rows, out.width) || { en: 'No plugins.', zh: '没有插件。' }[lang]}\n`)
  return 0
}
