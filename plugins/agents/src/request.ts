// cmddict's own options for `claude agents`.
import { didYouMean, excerpt, Failure, joinTexts, notTogether, type Field, type Launch, type Shape } from '@cmddict/sdk'

export interface Request {
  table: boolean
  states?: string[]
  wait?: string
  timeoutMs?: number
}

const UNIT_MS: Record<string, number> = { '': 1000, s: 1000, m: 60_000, h: 3_600_000 }

/** The form of the whole listing, as the entry gives it. */
export function listingShape({ session }: Launch): Shape {
  return session.dictionary.get('claude agents --json')?.output ?? {}
}

export function fieldNamed(launch: Launch, name: string): Field | undefined {
  return listingShape(launch).each?.fields?.find((field) => field.name === name)
}

function readStates(launch: Launch): string[] {
  const known = fieldNamed(launch, 'state')?.choices?.map(({ name }) => name) ?? []
  const typed = launch.options.values('--state').flatMap((value) => value.toLowerCase().split(/[,，]/))
  const states = typed.map((state) => state.trim()).filter(Boolean)
  const stranger = states.length === 0 ? '' : states.find((state) => !known.includes(state))
  if (stranger === undefined) return states
  const message = {
    en: `\`--state\` does not take "${excerpt(stranger)}". The states are ${known.join(', ')}.`,
    zh: `\`--state\` 不接受“${excerpt(stranger)}”。可用的状态有 ${known.join('、')}。`,
  }
  throw new Failure(joinTexts([message, didYouMean(stranger, known)]))
}

function readTimeout(typed: string): number {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?)([smh]?)$/.exec(typed.trim()) ?? []
  if (amount !== undefined) return Number(amount) * (UNIT_MS[unit] ?? 0)
  throw new Failure({
    en: `\`--wait-timeout\` takes seconds, or a time such as 10m or 2h, not "${excerpt(typed)}".`,
    zh: `\`--wait-timeout\` 接受秒数或 10m、2h 这样的时长，不接受“${excerpt(typed)}”。`,
  })
}

/** Gives nothing for a line with none of the options, which stays Claude Code's own. */
export function readRequest(launch: Launch): Request | undefined {
  const { options } = launch
  const [table, filtered, wait] = [options.has('--table'), options.has('--state'), options.value('--wait')]
  const timeout = options.value('--wait-timeout')
  if (wait === undefined && timeout !== undefined) {
    throw new Failure({
      en: '`--wait-timeout` needs `--wait ID`.',
      zh: '`--wait-timeout` 需要与 `--wait ID` 一起使用。',
    })
  }
  if (wait !== undefined && filtered) throw notTogether('--wait', '--state')
  if (!table && !filtered && wait === undefined) return undefined
  return {
    table,
    wait,
    states: filtered ? readStates(launch) : undefined,
    timeoutMs: timeout === undefined ? undefined : readTimeout(timeout),
  }
}

/** The fields that the answer depends on, each with the option that asks for it. */
export function askedFields({ states, wait }: Request): [field: string, option: string][] {
  if (wait === undefined) return states ? [['state', '--state']] : []
  return ['state', 'id'].map((field) => [field, '--wait'])
}
