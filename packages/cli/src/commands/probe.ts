import { existsSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'
import { coverageOf, probe, readObservations, updateGates, type Visited } from '@cmddict/probe'
import { Failure, printJson, type Run, type Session, type Text } from '@cmddict/sdk'

export const run: Run = async ({ session, flags, args }) => {
  const { cwd, dictionary, program, out, lang } = session
  const entries = resolve(cwd, flags.value('--dictionary') ?? '')
  const folder = join(entries, 'observed')
  // A mistyped folder would otherwise start a sweep of every release.
  if (!existsSync(folder) && (args.length === 0 || !flags.has('--dictionary'))) {
    throw new Failure({
      en: `${folder} does not exist. Run this in a checkout of cmddict, or name a release and a \`--dictionary\` for its answers.`,
      zh: `${folder} 不存在。请在 cmddict 的源码目录中运行，或者指定版本，并用 \`--dictionary\` 给出保存回答的目录。`,
    })
  }

  const failed = new Set<string>()
  const observations = flags.has('--gates-only')
    ? readObservations(folder)
    : await probe({
        folder,
        cache: join(session.cacheDir, 'probe'),
        workers: Number(flags.value('--jobs')),
        only: args.length > 0 ? args.map((word) => word.replace(/^v/i, '')) : undefined,
        described: dictionary
          .all()
          .flatMap(({ id, kind }) => (kind !== 'option' && id.startsWith(`${program.id} `) ? [id] : [])),
        starting: (version) => session.notify({ en: `Asking ${version}...`, zh: `正在询问 ${version}……` }),
        visited: (visit) => {
          if (visit.error) failed.add(visit.version)
          report(session, visit)
        },
      })

  const { changed, missing, unseen } = updateGates(entries, observations)
  const files = [...changed.keys()].map((file) => relative(cwd, file))
  const coverage = coverageOf(observations)
  if (flags.has('--json')) {
    printJson(session, { coverage, changed: files, missing, unseen, failed: [...failed] })
  } else {
    const { asked, releases } = coverage
    const lists: [Text, string[]][] = [
      [{ en: 'Gates updated in:', zh: '已更新版本范围的文件：' }, files],
      [{ en: 'Observed, and in need of an entry:', zh: '已观测到、还需要编写条目的内容：' }, missing],
      [{ en: 'Described, but seen on no release:', zh: '有条目、但未在任何版本上观测到的内容：' }, unseen],
    ]
    const summary = {
      en: `${asked} of ${releases} releases have answered. Entry files changed: ${files.length}.`,
      zh: `${releases} 个版本中已有 ${asked} 个作答，修改了 ${files.length} 个条目文件。`,
    }
    const sections = lists
      .filter(([, items]) => items.length > 0)
      .map(([title, items]) => [title[lang], ...items].join('\n  '))
    out.write(`${[summary[lang], ...sections].join('\n\n')}\n`)
  }
  return failed.size > 0 ? 1 : 0
}

function report({ notify }: Session, { version, runs, unanswered, error }: Visited): void {
  if (error) return notify(error, 'error')
  notify({ en: `${version} has answered. Runs: ${runs}.`, zh: `${version} 已作答，共运行 ${runs} 次。` })
  if (unanswered.length === 0) return
  const questions = unanswered.join(', ')
  notify(
    { en: `${version} gave no clear answer to: ${questions}`, zh: `${version} 没有明确回答：${questions}` },
    'warning',
  )
}
