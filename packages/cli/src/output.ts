import { causeOf, Failure, type Lang, type Severity, type Text } from '@cmddict/core'
import { renderDiagnostic } from '@cmddict/render/terminal/diagnostic'
import type { Output } from '@cmddict/sdk'
import { isTerminal, writeAll } from '@cmddict/sdk/streams'

const WIDEST = 120
const UNLIMITED = 100_000

/** `zh` for `ZH` or `zh-CN`. */
export function languageOf(typed: string): string {
  return typed.toLowerCase().replace(/[-_.].*/, '')
}

export function localeLang(env: NodeJS.ProcessEnv): Lang {
  const locale = env['LC_ALL'] || env['LC_MESSAGES'] || env['LANG']
  const name = locale ?? (process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : '')
  return languageOf(name) === 'zh' ? 'zh' : 'en'
}

export function openOutput(descriptor: 1 | 2, lang: Lang, env: NodeJS.ProcessEnv): Output {
  const terminal = isTerminal(descriptor) ? process[descriptor === 1 ? 'stdout' : 'stderr'] : undefined
  // An error that goes to a log stays on one line, where grep can find it.
  const unseen = descriptor === 1 ? 100 : UNLIMITED
  return {
    lang,
    isTerminal: terminal !== undefined,
    colour: terminal !== undefined && !env['NO_COLOR'] && env['TERM'] !== 'dumb',
    width: Math.min(terminal?.columns || Number(env['COLUMNS']) || Infinity, terminal ? WIDEST : unseen),
    write(text) {
      try {
        if (terminal) terminal.write(text)
        else writeAll(descriptor, text)
      } catch (error) {
        if (descriptor === 2) return
        throw new Failure({ en: `Cannot write the output: ${causeOf(error)}`, zh: `无法写入输出：${causeOf(error)}` })
      }
    },
  }
}

export function tell(err: Output, message: Text, severity: Severity): void {
  err.write(`${renderDiagnostic(err, { severity, message }, undefined, 'cmddict:')}\n`)
}
