import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { causeOf, Failure } from '@cmddict/core'
import { manPage } from '@cmddict/render/man/pages'
import { fullPage } from '@cmddict/render/page/reference'
import { slugOf } from '@cmddict/render/slug'
import { renderArticle } from '@cmddict/render/terminal/page'
import type { Call } from '@cmddict/sdk'
import { onPath } from '@cmddict/sdk/executable'
import { findTerm } from '../look-up.ts'

/** Every `man` takes the path of a page, but not all of them read one from a pipe. */
function view(man: string, name: string, page: string, env: NodeJS.ProcessEnv): number {
  const folder = mkdtempSync(join(tmpdir(), 'cmddict-man-'))
  // The pager takes Ctrl-C for itself, and must not lose the terminal because this process ended.
  process.on('SIGINT', () => {})
  try {
    const file = join(folder, name)
    writeFileSync(file, page)
    const { status, error } = spawnSync(man, [file], { stdio: 'inherit', env })
    if (error)
      throw new Failure({ en: `Cannot run ${man}: ${causeOf(error)}`, zh: `无法运行 ${man}：${causeOf(error)}` })
    return status ?? 1
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

export async function run({ session, args }: Call): Promise<number> {
  const { out, env, lang } = session
  const { entry, edition } = await findTerm(session, args)
  const [man] = onPath('man', env)
  if (man !== undefined) return view(man, `${slugOf(entry)}.1`, manPage(edition, entry, lang), env)
  session.notify({
    en: 'There is no `man` on PATH, so here is the entry as text.',
    zh: 'PATH 中没有 `man`，改为以纯文本显示该条目。',
  })
  out.write(renderArticle(out, fullPage(edition, entry)))
  return 0
}
