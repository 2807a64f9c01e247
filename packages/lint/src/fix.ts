// Applies the renames that are certain.
import { randomUUID } from 'node:crypto'
import { chmodSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { causeOf, Failure } from '@cmddict/core'
import type { Finding } from './finding.ts'

/** Over a range of releases, a new name mends only some of them and would break the rest. */
export function isFixable({ replacement, severity, target, releases }: Finding): boolean {
  const [first, last] = [target?.releases[0], target?.releases.at(-1)]
  const everywhere = releases === (first === last ? first : `>=${first} <=${last}`)
  return replacement !== undefined && severity === 'error' && everywhere
}

/** Writes beside the file and renames, so that a crash or a full disk leaves the old file whole. */
function replaceFile(path: string, text: string): void {
  const temporary = `${path}.${randomUUID()}.tmp`
  try {
    writeFileSync(temporary, text, { flag: 'wx', mode: 0o600, flush: true })
    chmodSync(temporary, statSync(path).mode)
    renameSync(temporary, path)
  } finally {
    rmSync(temporary, { force: true })
  }
}

function fixFile(path: string, findings: readonly Finding[]): number {
  // Buffer keeps a byte-order mark, and splitting at LF alone keeps every CR.
  const lines = readFileSync(path, 'utf8').split('\n')
  let count = 0
  for (const { line, column, token, replacement = '' } of findings.toReversed()) {
    const text = lines[line - 1] ?? ''
    const start = column - 1 + (line === 1 && text.startsWith('\ufeff') ? 1 : 0)
    if (!text.startsWith(token, start)) continue
    lines[line - 1] = text.slice(0, start) + replacement + text.slice(start + token.length)
    count += 1
  }
  if (count > 0) replaceFile(path, lines.join('\n'))
  return count
}

/** Gives the number of words that it renamed. `findings` are in the order of their places. */
export function applyFixes(findings: readonly Finding[], cwd: string): number {
  const byFile = new Map<string, Map<string, Finding>>()
  for (const finding of findings.filter(isFixable)) {
    const own = byFile.get(finding.file) ?? new Map<string, Finding>()
    byFile.set(finding.file, own.set(`${finding.line} ${finding.column}`, finding))
  }
  let count = 0
  for (const [file, own] of byFile) {
    try {
      count += fixFile(realpathSync(resolve(cwd, file)), [...own.values()])
    } catch (error) {
      throw new Failure({
        en: `Cannot write ${file}, which is unchanged: ${causeOf(error)}`,
        zh: `无法写入 ${file}，该文件未被改动：${causeOf(error)}`,
      })
    }
  }
  return count
}
