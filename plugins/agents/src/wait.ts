import { setTimeout as sleep } from 'node:timers/promises'
import { excerpt, Failure, isFailure, type Launch } from '@cmddict/sdk'
import type { Request } from './request.ts'
import { listSessions, printSessions, type Row } from './sessions.ts'

const EXITS = new Map([
  ['done', 0],
  ['failed', 3],
  ['stopped', 3],
  ['blocked', 4],
])
const GONE = 3
const TIMED_OUT = 124

// Each look starts a process, so the pauses grow.
const FIRST_PAUSE_MS = 250
const LONGEST_PAUSE_MS = 2000
const LONGEST_LOOK_MS = 120_000

function findSession(rows: readonly Row[], wanted: string): Row {
  const byId = rows.filter(({ id, sessionId }) => id === wanted.toLowerCase() || id === wanted || sessionId === wanted)
  const [row, ...others] = byId.length > 0 ? byId.slice(0, 1) : rows.filter(({ name }) => name === wanted)
  const shown = excerpt(wanted)
  if (row?.state !== undefined && others.length === 0) return row
  const ids = [row, ...others].flatMap((one) => one?.id ?? []).join(', ')
  const missing = {
    en: `No session has the id or name "${shown}". \`cmddict agents --table --all\` lists them.`,
    zh: `没有 ID 或名称为“${shown}”的会话。可用 \`cmddict agents --table --all\` 查看。`,
  }
  const several = {
    en: `Several sessions are named "${shown}". Give an id: ${ids}.`,
    zh: `有多个会话名为“${shown}”，请改用 ID：${ids}。`,
  }
  const interactive = {
    en: `"${shown}" is an interactive session, which has no state to wait for.`,
    zh: `“${shown}”是交互式会话，没有可等待的状态。`,
  }
  if (!row) throw new Failure(missing, 1)
  throw new Failure(others.length > 0 ? several : interactive, 1)
}

/** Looks at the listing until the session is no longer working, then prints its row. */
export async function waitFor(launch: Launch, wanted: string, request: Request): Promise<number> {
  const { session } = launch
  const { timeoutMs = Infinity, table } = request
  const deadline = performance.now() + timeoutMs
  const left = (): number => Math.max(0, Math.ceil(deadline - performance.now()))
  const warned = new Set<string>()
  let row: Row | undefined
  for (let pause = FIRST_PAUSE_MS; !row || left() > 0; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    // A timeout of nothing asks for a single look.
    const allowed = Math.min(timeoutMs === 0 ? Infinity : left(), LONGEST_LOOK_MS)
    const rows = await listSessions(launch, request, allowed, warned).catch((error: unknown) => {
      if (!isFailure(error) || error.exit !== TIMED_OUT) throw error
      if (allowed === LONGEST_LOOK_MS) throw new Failure(error.text, 1)
    })
    if (!rows) break
    const id = row?.id
    row = id === undefined ? findSession(rows, wanted) : rows.find((one) => one.id === id)
    if (!row) throw new Failure({ en: `Session ${id} was removed.`, zh: `会话 ${id} 已被删除。` }, GONE)
    const exit = EXITS.get(row.state ?? '')
    if (exit !== undefined) {
      printSessions(session, [row], table)
      const state = row.waitingFor ? `${row.state} (${row.waitingFor})` : row.state
      if (exit !== 0)
        session.notify(
          { en: `The state of session ${row.id} is ${state}.`, zh: `会话 ${row.id} 的状态为 ${state}。` },
          'error',
        )
      return exit
    }
    await sleep(Math.min(pause, left()))
  }
  if (row) printSessions(session, [row], table)
  const [name, seconds] = [row?.id ?? excerpt(wanted), timeoutMs / 1000]
  const text = {
    en: `Timed out after ${seconds} s of waiting for session ${name}. It was not stopped.`,
    zh: `等待会话 ${name} 已超时（${seconds} 秒），该会话没有被停止。`,
  }
  throw new Failure(text, TIMED_OUT)
}
