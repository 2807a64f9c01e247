import { check, fails, NO_RELEASE, parseTarget, plainReport } from '@cmddict/core'
import type { Dictionary, Invocation, Report, Text } from '@cmddict/core'
import { renderReport } from '@cmddict/render/terminal/report'
import { printJson, type Call } from '@cmddict/sdk'
import { givenLine } from '../given-line.ts'

/** Why the newest release does not take a line either, if that is for another reason than the report gives. */
function furtherFault(
  dictionary: Dictionary,
  invocation: Invocation,
  { requires, diagnostics }: Report,
): Text | undefined {
  if (requires !== NO_RELEASE) return undefined
  const newest = check(dictionary, invocation, parseTarget(dictionary.program(invocation.program), 'latest'))
  return newest.diagnostics.find(
    ({ verdict, code, index }) =>
      fails(verdict) && !diagnostics.some((one) => one.code === code && one.index === index),
  )?.message
}

/** `before` is what the caller has to say first, for a reader and as JSON. */
export async function judgeLine(
  call: Call,
  before?: (line: ReturnType<typeof givenLine>, release: string) => { text: string; json: object },
): Promise<number> {
  const { session, flags } = call
  const { dictionary, out, lang } = session
  const line = givenLine(call)
  const { program, invocation } = line
  const target = await session.target(program)
  const report = check(dictionary, invocation, target)
  const { text = '', json } = before?.(line, target.releases.at(-1) ?? target.name) ?? {}
  if (flags.has('--json'))
    printJson(session, { ...plainReport(report, target, lang), targetSource: target.origin, ...json })
  else
    out.write(
      text + renderReport(out, program, invocation, report, target, furtherFault(dictionary, invocation, report)),
    )
  return Number(fails(report.verdict))
}

export function run(call: Call): Promise<number> {
  return judgeLine(call)
}
