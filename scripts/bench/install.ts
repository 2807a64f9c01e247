import { chmodSync, mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { verbatim } from '@cmddict/core'
import { npm } from '@cmddict/sdk/npm'
import { manifestOf, PACKS, ROOT } from '../workspace.ts'
import type { Bench } from './measure.ts'

export function writeFile(path: string, text: string): string {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text)
  if (text.startsWith('#!')) chmodSync(path, 0o755)
  return path
}

/** A stand-in for Claude Code that is a script, so that its version has to be asked for on every run. */
export function standIn(path: string, body: string): string {
  return writeFile(path, `#!/bin/sh\nif [ "$1" = --version ]; then echo '2.1.358 (Claude Code)'; else ${body}; fi\n`)
}

/** Installs the packed product in a new home, beside a stand-in that is laid out as npm installs Claude Code. */
export async function install(): Promise<Bench> {
  const home = mkdtempSync(join(tmpdir(), 'cmddict-bench-'))
  const tarball = join(PACKS, `cmddict-${manifestOf(ROOT).version}.tgz`)
  await npm(['install', '--global', '--prefix', home, tarball], verbatim('Cannot install the packed product'))
  const claude = join(home, 'lib/node_modules/@anthropic-ai/claude-code')
  writeFile(join(claude, 'package.json'), '{ "name": "@anthropic-ai/claude-code", "version": "2.1.358" }')
  symlinkSync(standIn(join(claude, 'bin/claude'), 'echo []'), join(home, 'bin/claude'))
  const PATH = [join(home, 'bin'), dirname(process.execPath), '/usr/bin', '/bin'].join(':')
  return { home, cmddict: join(home, 'bin/cmddict'), env: { HOME: home, PATH } }
}
