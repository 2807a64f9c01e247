// The payload has no published schema. Only an empty list is known to mean a clean review, so anything else fails.
import { isRecord, jsonIn, keepCopy, MEGABYTE, type Session, type Text, type Watcher } from '@cmddict/sdk'

const FINDINGS = 3
const READ_BYTES = 16 * MEGABYTE

const UNRECOGNISED: Text = {
  en: 'The payload is not recognised as empty, so it counts as findings.',
  zh: '无法确认 payload 为空，因此按有发现处理。',
}

/** Why a payload is not a clean review, if it is not. */
export function objection(payload: string): Text | undefined {
  const json = jsonIn(payload)
  if (isRecord(json) && json.error) {
    return {
      en: 'The payload reports an error, so the review did not finish.',
      zh: 'payload 报告了错误，评审没有完成。',
    }
  }
  if (!Array.isArray(json)) return UNRECOGNISED
  const { length } = json
  if (length === 0) return undefined
  return {
    en: `The review has ${length} ${length === 1 ? 'finding' : 'findings'}.`,
    zh: `评审发现了 ${length} 个问题。`,
  }
}

export function failOnFindings({ notify }: Session): Watcher {
  const copy = keepCopy(READ_BYTES)
  return {
    output: copy.output,
    finish(exit) {
      const why = exit === 0 ? objection(copy.text() ?? '') : undefined
      if (!why) return exit
      notify(why, 'error')
      return FINDINGS
    },
  }
}
