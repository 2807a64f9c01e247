// What the results of a run with a schema come to.
import { joinTexts, MEGABYTE, verbatim, type Session, type Text } from '@cmddict/sdk'
import type { Validator } from './validator.ts'

export interface Judge {
  result: (result: Record<string, unknown>) => Promise<void>
  /** Text output, with its value if it is JSON. */
  text: (text: string, value: unknown) => Promise<void>
  tooLarge: (limit: number) => void
  finish: (exit: number) => number
}

const QUOTED_LENGTH = 500

const NO_OUTPUT: Text = {
  en: 'The run ended in success but with no `structured_output`: the model never handed in an answer for the schema.',
  zh: '运行以 success 结束，却没有 `structured_output`：模型始终没有按 schema 提交答案。',
}
const NO_RESULT: Text = {
  en: 'The output holds no result, and so no `structured_output`.',
  zh: '输出中没有 result，因此也没有 `structured_output`。',
}

function quote(said: unknown): Text | undefined {
  const text = [said]
    .flat()
    .filter((one) => typeof one === 'string')
    .join('; ')
    .trim()
  return text === '' ? undefined : verbatim(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text)
}

/** Some releases exit 0 after an error, and an API error comes as `success`, so both fields are read. */
function failureOf({ subtype, is_error: failed, errors, result }: Record<string, unknown>): Text | undefined {
  if (subtype === 'error_max_structured_output_retries') {
    const cause = {
      en: `No answer matched the schema before the retries ran out (${subtype}).`,
      zh: `重试次数已用完，仍没有答案符合 schema（${subtype}）。`,
    }
    return joinTexts([cause, quote(errors)])
  }
  const broken = typeof subtype === 'string' && subtype !== 'success'
  if (!broken && failed !== true) return undefined
  const sign = broken ? subtype : 'is_error'
  return joinTexts([{ en: `The run failed (${sign}).`, zh: `运行失败（${sign}）。` }, quote(errors) ?? quote(result)])
}

export function createJudge({ notify }: Session, schema: object, assertFormats: boolean): Judge {
  let validate: Validator | undefined
  let delivered = false
  let fault: Text | undefined
  let warning: Text | undefined
  let unexplained: Text = NO_RESULT
  // The text output of a run that failed is the cause, which a script that captures it would never show.
  let said: Text | undefined

  const checkValue = async (value: unknown): Promise<void> => {
    validate ??= (await import('./validator.ts')).compileValidator(schema)
    const { mismatch, formats, unchecked } = validate(value)
    delivered = true
    fault ??= mismatch ?? (assertFormats ? formats : undefined)
    warning ??= assertFormats ? unchecked : formats
  }
  return {
    async result(result) {
      const failure = failureOf(result)
      if (failure) fault ??= failure
      else if (result.structured_output !== undefined) await checkValue(result.structured_output)
      // In a dialogue, a slash command has a result of its own, in which the model had no turn.
      else if (result.num_turns === 0) unexplained = NO_OUTPUT
      else fault ??= NO_OUTPUT
    },
    async text(text, value) {
      said = quote(text)
      unexplained = NO_OUTPUT
      if (value !== undefined) await checkValue(value)
    },
    tooLarge(limit) {
      const size = `${limit / MEGABYTE} MB`
      fault ??= {
        en: `The result is larger than the limit of ${size}, and was not checked.`,
        zh: `结果超过了 ${size} 的上限，未能校验。`,
      }
    },
    finish(exit) {
      const failed = {
        en: `The run failed with exit ${exit}, and gave no structured output.`,
        zh: `运行失败（退出码 ${exit}），没有给出结构化输出。`,
      }
      const lack = exit === 0 ? unexplained : joinTexts([failed, said])
      const problem = fault ?? (delivered ? undefined : lack)
      if (problem) notify(problem, 'error')
      else if (warning) notify(warning, 'warning')
      return exit || (problem ? 1 : 0)
    },
  }
}
