// Decides whether a line may start.
import { check, Failure, fails, type Diagnostic, type Invocation, type Target } from '@cmddict/core'
import { excerptOf, renderDiagnostic } from '@cmddict/render/terminal/diagnostic'
import type { Launch } from '@cmddict/sdk'

/** A release that is newer than the dictionary is left to do its own rejecting. */
function stops({ verdict, loses }: Diagnostic, { beyond }: Target): boolean {
  return fails(verdict) && (verdict === 'rejected' ? !beyond : loses !== undefined)
}

/** Says what is wrong with the line, and throws if it must not start. */
export async function guard({ session, program, args, context, release }: Launch): Promise<void> {
  const invocation: Invocation = { program: program.id, args, context }
  const stated = await session.statedTarget(program)
  const targets =
    stated && stated.origin !== 'installed' && stated.name !== release.name ? [release, stated] : [release]
  const shown = new Set<string>()
  for (const target of targets) {
    const { diagnostics } = check(session.dictionary, invocation, target)
    const stopped = diagnostics.some((one) => stops(one, target))
    for (const diagnostic of diagnostics.filter(({ verdict }) => verdict !== 'unknown')) {
      const severity = stops(diagnostic, target) ? 'error' : 'warning'
      const key = `${diagnostic.index} ${diagnostic.code} ${severity}`
      if (shown.has(key)) continue
      shown.add(key)
      // Other words of the line may be secret, and standard error often ends up in a log.
      const excerpt = session.err.isTerminal ? excerptOf(invocation, diagnostic) : undefined
      session.err.write(`${renderDiagnostic(session.err, { ...diagnostic, severity }, excerpt, 'cmddict:')}\n`)
    }
    if (!stopped) continue
    const { en = 'the release that would run', zh = '将要运行的版本' } = target === stated ? stated.source : {}
    const name = `${program.title} ${target.name}`
    throw new Failure(
      {
        en: `Not started: the line fails on ${name} (${en}). \`--no-check\` starts it anyway.`,
        zh: `未启动：这行命令在 ${name}（${zh}）上会出错。加上 \`--no-check\` 可强制启动。`,
      },
      1,
    )
  }
}
