import { Failure, findFlag, isFailure, isRecord, notTogether, readData, setFlag, type Launch } from '@cmddict/sdk'
import { toDraft07 } from './draft-07.ts'

/** Turns `--schema-file` into the `--json-schema` that Claude Code takes. */
export async function inlineSchema(launch: Launch, file: string): Promise<void> {
  if (findFlag(launch.read(), '--json-schema')) throw notTogether('--schema-file', '--json-schema')
  const written = await readData(file)
  if (!isRecord(written)) {
    throw new Failure({
      en: `${file} must hold a JSON Schema, which is an object.`,
      zh: `${file} 的内容必须是一个 JSON Schema 对象。`,
    })
  }
  let schema: string
  try {
    schema = JSON.stringify(toDraft07(written))
  } catch (error) {
    if (!isFailure(error)) throw error
    throw new Failure({ en: `${file}: ${error.text.en}`, zh: `${file}: ${error.text.zh}` }, error.exit)
  }
  const why =
    schema === JSON.stringify(written)
      ? { en: `The schema is read from ${file}.`, zh: `schema 读取自 ${file}。` }
      : {
          en: `The schema is read from ${file}, and turned into draft-07.`,
          zh: `schema 读取自 ${file}，并已转换为 draft-07。`,
        }
  setFlag(launch, ['--json-schema', schema], why)
}
