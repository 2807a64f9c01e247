import { excerpt, Failure, parseTarget, type Program } from '@cmddict/core'
import { changeRecord, diffArticle, groupsOf } from '@cmddict/render/history/articles'
import { diffOf } from '@cmddict/render/history/diff'
import type { Call, Session } from '@cmddict/sdk'
import { statedTarget } from '../choose-target.ts'
import { printArticle } from '../look-up.ts'

/** The known release that stands for one end of the diff. */
async function releaseOf(session: Session, program: Program, typed: string): Promise<string> {
  const installed = typed.trim().toLowerCase() === 'installed' ? await statedTarget(session, program, typed) : undefined
  const { name, releases, note } = installed ?? parseTarget(program, typed)
  const [release = '', second] = releases
  if (second !== undefined) {
    const [range, last] = [excerpt(typed), releases.at(-1)]
    throw new Failure({
      en: `\`${range}\` is a range, from ${release} to ${last}. A diff is between two single releases.`,
      zh: `\`${range}\` 是一个范围（${release} 到 ${last}），而 diff 只能比较两个具体的版本。`,
    })
  }
  if (note) session.notify({ en: `${name} is ${note.en}.`, zh: `${name} ${note.zh}。` })
  return release
}

export async function run(call: Call): Promise<number> {
  const { session, flags, args } = call
  const program = session.dictionary.program(flags.value('--program') ?? session.program.id)
  const from = await releaseOf(session, program, args[0] ?? '')
  const to = await releaseOf(session, program, args[1] ?? '')
  const diff = groupsOf(diffOf(session.dictionary, program, from, to))
  const groups = Object.entries(diff).map(([key, changes]) => [
    key,
    changes.map((one) => changeRecord(one, session.lang)),
  ])
  return printArticle(call, diffArticle(program, from, to, diff), {
    program: program.id,
    from,
    to,
    ...Object.fromEntries(groups),
  })
}
