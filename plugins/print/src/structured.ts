// With a schema, exit 0 means that standard output holds a value that matches it.
import { settingsFiles, settingsFlagsOf, variableIn } from '@cmddict/claude/settings'
import {
  condition,
  Failure,
  findFlag,
  flagValue,
  isRecord,
  jsonIn,
  runs,
  schemaFault,
  setFlag,
  type Launch,
  type Scene,
  type Watcher,
} from '@cmddict/sdk'
import { readDocument, readProseAsJson, readStream, readText, type Reader } from './readers.ts'
import { createJudge } from './verdict.ts'

function refuseEndlessRun({ session, program, release }: Launch, scene: Scene): void {
  if (condition(scene, 'run-is-limited') === true) return
  const cap = (): string | undefined =>
    variableIn(
      'CLAUDE_CODE_STOP_HOOK_BLOCK_CAP',
      settingsFiles(session.cwd, session.env, settingsFlagsOf(scene)),
      session.env,
    )?.value
  const endless =
    condition(scene, 'schema-reminders-uncapped') === true ||
    (condition(scene, 'schema-reminders-capped-by-variable') === true && cap() === '0')
  if (!endless) return
  const name = `${program.title} ${release.name}`
  const text = {
    en: `If the model gives no structured output, ${name} asks it again without end, and each request is billed. Add a limit, \`--max-turns N\` or \`--max-budget-usd AMOUNT\`, or upgrade.`,
    zh: `如果模型没有给出结构化输出，${name} 会无休止地重新请求，而且每次都计费。请用 \`--max-turns N\` 或 \`--max-budget-usd AMOUNT\` 加上限制，或者升级版本。`,
  }
  throw new Failure(text, 1)
}

function refuseOtherRoots({ type }: Record<string, unknown>): void {
  if (type === undefined || [type].flat().includes('object')) return
  const text = {
    en: 'The root of the schema is not an object, so the run can give no structured output. Wrap it in an object with one property.',
    zh: 'schema 的根不是 object，这次运行不可能给出结构化输出。请把它包进一个只有一个属性的对象里。',
  }
  throw new Failure(text, 1)
}

function chooseReader(launch: Launch, scene: Scene): Reader {
  const format = flagValue(scene, '--output-format')
  if (format === 'stream-json') return readStream
  if (format === 'json') return readDocument
  if (condition(scene, 'schema-text-is-prose') === false) return readText
  setFlag(launch, ['--output-format', 'json'], {
    en: "This release's text output is prose, so cmddict asks for JSON and prints `structured_output`.",
    zh: '该版本的文本输出是普通文字，所以 cmddict 改为请求 JSON，再打印其中的 `structured_output`。',
  })
  return readProseAsJson
}

export function holdToSchema(launch: Launch, text: string): Watcher | undefined {
  const scene = launch.read()
  const schema = jsonIn(text)
  const answers = runs(scene, launch.program.id) && condition(scene, 'print-mode') === true && !findFlag(scene, '--bg')
  // A schema that is no schema gets this far only where Claude Code was left to deal with it.
  if (!answers || !isRecord(schema) || (!launch.checked && schemaFault(text) !== undefined)) return undefined
  if (launch.checked) {
    refuseOtherRoots(schema)
    refuseEndlessRun(launch, scene)
  }
  const judge = createJudge(launch.session, schema, launch.options.has('--assert-formats'))
  const read = chooseReader(launch, scene)
  return { output: (chunks) => read(chunks, judge), finish: judge.finish }
}
