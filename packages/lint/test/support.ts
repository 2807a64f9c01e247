import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { parseTarget, verbatim } from '@cmddict/core'
import { claude, dictionary } from '../../../test/support/dictionary.ts'
import { kindOfPath, kindOfShebang } from '../src/kinds.ts'
import { judgeFiles, lint, type LintOptions } from '../src/lint.ts'
import { scanText } from '../src/scan.ts'

export const RELEASE = '2.1.358'

export function optionsFor(cwd: string, release?: string): LintOptions {
  const target = release && { ...parseTarget(claude, release), origin: 'flag' as const, source: verbatim('stated') }
  return { dictionary, programs: [claude], cwd, target: target || undefined }
}

/** Lints one text without touching the disk. */
export async function lintText(name: string, text: string, release = RELEASE) {
  const path = `/nowhere/${name}`
  const file = await scanText(path, text, (kindOfPath(path) ?? kindOfShebang(text))!, [claude])
  return judgeFiles([file], [], optionsFor('/nowhere', release))
}

const folders: string[] = []
after(() => folders.forEach((folder) => rmSync(folder, { recursive: true })))

export function folderOf(files: Record<string, string | Uint8Array>) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'lint 仓库 ')))
  folders.push(folder)
  for (const [name, content] of Object.entries({ '.git/HEAD': '', ...files })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}

export function lintFiles(
  files: Record<string, string | Uint8Array>,
  release?: string,
  more: Partial<LintOptions> = {},
) {
  return lint([], { ...optionsFor(folderOf(files), release), ...more })
}

/** `«` stands before each word that must get an error, and `‹` before each that must get a warning. */
export function marked(text: string) {
  const places = text.split('\n').flatMap((line, index) =>
    [...line.matchAll(/[«‹]/g)].map((mark, earlier) => {
      return `${index + 1}:${mark.index + 1 - earlier} ${mark[0] === '«' ? 'error' : 'warning'}`
    }),
  )
  return { text: text.replaceAll(/[«‹]/g, ''), places }
}
