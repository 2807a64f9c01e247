import { check, fails, plainReport } from '@cmddict/core'
import { renderReport } from '@cmddict/render/terminal/report'
import { printJson, type Call } from '@cmddict/sdk'
import { givenLine } from '../given-line.ts'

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
  else out.write(text + renderReport(out, program, invocation, report, target))
  return Number(fails(report.verdict))
}

export function run(call: Call): Promise<number> {
  return judgeLine(call)
}
