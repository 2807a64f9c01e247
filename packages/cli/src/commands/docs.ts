import { join, resolve } from 'node:path'
import { Failure, type Lang, type Text } from '@cmddict/core'
import type { Edition } from '@cmddict/render/page/reference'
import { renderNote } from '@cmddict/render/terminal/page'
import type { Call, Session } from '@cmddict/sdk'
import { PRODUCT_FOLDER } from '../folders.ts'
import { writeDocs, type DocFiles } from '../write-docs.ts'

type Format = 'man' | 'markdown' | 'html'

interface Docs {
  /** By their paths inside the folder, with `/` between the parts. */
  files: DocFiles
  /** The releases that they describe. */
  scope: Text
}

async function forTarget(session: Session, filesOf: (edition: Edition, lang: Lang) => DocFiles): Promise<Docs> {
  const { dictionary, program, lang } = session
  const target = await session.target(program)
  const { name, source } = target
  return {
    files: filesOf({ dictionary, program, target }, lang),
    scope: { en: `${program.title} ${name} (${source.en})`, zh: `${program.title} ${name}（${source.zh}）` },
  }
}

/** A site has no target and no language, because its reader picks both. */
async function site({ dictionary, program }: Session): Promise<Docs> {
  const { siteFiles } = await import('@cmddict/site')
  return {
    files: new Map(siteFiles(dictionary, program, join(PRODUCT_FOLDER, 'site-assets'))),
    scope: { en: `every release of ${program.title}`, zh: `${program.title} 的所有版本` },
  }
}

const FORMATS: Record<Format, (session: Session) => Promise<Docs>> = {
  man: async (session) => forTarget(session, (await import('@cmddict/render/man/pages')).manFiles),
  markdown: async (session) => forTarget(session, (await import('@cmddict/render/markdown/files')).markdownFiles),
  html: site,
}

export async function run({ session, flags }: Call): Promise<number> {
  const { out } = session
  const [format, typed] = [flags.value('--format') as Format, flags.value('--out')]
  // An unset shell variable would otherwise fill the current folder.
  if (!typed) throw new Failure({ en: '`--out` needs the path of a folder.', zh: '`--out` 需要一个目录路径。' })
  const folder = resolve(session.cwd, typed)
  const { files, scope } = await FORMATS[format](session)
  writeDocs(folder, format, files)
  const report = {
    en: `Wrote ${files.size} files for ${scope.en} to ${folder}`,
    zh: `已按 ${scope.zh}生成 ${files.size} 个文件：${folder}`,
  }
  out.write(`${renderNote({ ...out, width: Infinity }, report)}\n`)
  return 0
}
