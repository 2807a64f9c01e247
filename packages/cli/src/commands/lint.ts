import { programIdOf } from '@cmddict/core'
import { applyFixes, jsonReport, lint, renderGitHub, renderText, sarifReport, type LintOptions } from '@cmddict/lint'
import { printJson, type Run } from '@cmddict/sdk'

export const run: Run = async ({ session, command, flags, args }) => {
  const { dictionary, program, cwd, configuration, lang, out } = session
  // cmddict's own lines hold another program's words where its grammar has no place for them.
  const others = dictionary.programs().filter(({ id }) => id !== program.id && id !== programIdOf(command))
  const target = await session.statedTarget(program)
  const options: LintOptions = { dictionary, programs: [program, ...others], cwd, configuration, target }

  let result = await lint(args, options)
  const renamed = flags.has('--fix') ? applyFixes(result.findings, cwd) : 0
  if (renamed > 0) {
    session.notify({ en: `Renamed ${renamed} ${renamed === 1 ? 'word' : 'words'}.`, zh: `已改写 ${renamed} 处。` })
    result = await lint(args, options)
  }

  const format = flags.value('--format')
  if (format === 'json') printJson(session, jsonReport(result, lang))
  else if (format === 'sarif') printJson(session, sarifReport(result, lang, session.version))
  else out.write(format === 'github' ? renderGitHub(result, lang) : renderText(out, result))
  const failing = flags.has('--strict') ? ['error', 'warning'] : ['error']
  return Number(result.findings.some(({ severity }) => failing.includes(severity)))
}
