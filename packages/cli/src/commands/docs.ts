import { resolve } from 'node:path'
import { Failure } from '@cmddict/core'
import type { Edition } from '@cmddict/render/page/reference'
import { renderNote } from '@cmddict/render/terminal/page'
import type { Call, Session } from '@cmddict/sdk'
import { writeDocs, type DocFiles } from '../write-docs.ts'

type Format = 'man' | 'markdown'

/** Each format gives its files by their paths inside the folder, with `/` between the parts. */
const FORMATS: Record<Format, (edition: Edition, session: Session) => Promise<DocFiles>> = {
  man: async (edition, { lang }) => (await import('@cmddict/render/man/pages')).manFiles(edition, lang),
  markdown: async (edition, { lang }) => (await import('@cmddict/render/markdown/files')).markdownFiles(edition, lang),
}

export async function run({ session, flags }: Call): Promise<number> {
  const { dictionary, program, out } = session
  const [format, typed] = [flags.value('--format') as Format, flags.value('--out')]
  // An unset shell variable would otherwise fill the current folder.
  if (!typed) throw new Failure({ en: '`--out` needs the path of a folder.', zh: '`--out` 需要一个目录路径。' })
  const folder = resolve(session.cwd, typed)
  const target = await session.target(program)
  const files = await FORMATS[format]({ dictionary, program, target }, session)
  writeDocs(folder, format, files)
  const report = {
    en: `Wrote ${files.size} files for ${program.title} ${target.name} (${target.source.en}) to ${folder}`,
    zh: `已按 ${program.title} ${target.name}（${target.source.zh}）生成 ${files.size} 个文件：${folder}`,
  }
  out.write(`${renderNote({ ...out, width: Infinity }, report)}\n`)
  return 0
}
