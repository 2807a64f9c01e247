// The rows of `claude agents --json`, checked against the entry's output schema.
import {
  absence,
  describeShapeFault,
  Failure,
  holds,
  joinTexts,
  jsonIn,
  keepCopy,
  MEGABYTE,
  printJson,
  shapeFaults,
  type Launch,
  type Session,
  type Shape,
  type Text,
  type Watcher,
} from '@cmddict/sdk'
import { askedFields, fieldNamed, listingShape, type Request } from './request.ts'
import { sessionTable } from './table.ts'

/** A row keeps whatever other fields it came with. */
export interface Row {
  cwd: string
  kind: string
  startedAt: number
  id?: string
  state?: string
  status?: string
  waitingFor?: string
  sessionId?: string
  name?: string
}

const CHECKED_BYTES = 64 * MEGABYTE

/** A filter on a field that is not there would match nothing, and look like an answer. */
export async function requireFields(launch: Launch, asked: ReturnType<typeof askedFields>): Promise<void> {
  const { session, program, release } = launch
  const stated = asked.length > 0 && launch.checked ? await session.statedTarget(program) : undefined
  for (const [name, option] of asked) {
    const field = fieldNamed(launch, name) ?? {}
    const lacking = [...release.releases, ...(stated?.releases ?? [])].find((one) => holds(field, one) === false)
    if (lacking === undefined) continue
    const { message, fix } = absence(program, field, option, lacking)
    const cause = {
      en: `${lacking} lists sessions without the field \`${name}\`.`,
      zh: `${lacking} 列出的会话没有 \`${name}\` 字段。`,
    }
    throw new Failure(joinTexts([message, cause, fix]), 1)
  }
}

function withoutChoices<T extends Shape>(shape: T): T {
  const { each, fields } = shape
  return { ...shape, choices: undefined, each: each && withoutChoices(each), fields: fields?.map(withoutChoices) }
}

function firstFault({ release }: Launch, shape: Shape, json: unknown): Text | undefined {
  const [fault] = shapeFaults(shape, json, (thing) => holds(thing, release.releases[0] ?? release.name))
  if (!fault) return undefined
  const { en, zh } = describeShapeFault(fault)
  return { en: `The listing departs from its known form: ${en}.`, zh: `会话列表与已知的格式不符：${zh}。` }
}

/** A value that the dictionary has not seen is only `novel`, since later releases add states. */
function inspect(launch: Launch, text: string): { rows: Row[]; broken?: Text; novel?: Text } {
  const json = jsonIn(text)
  if (json === undefined) return { rows: [], broken: { en: 'The listing is not JSON.', zh: '会话列表不是 JSON。' } }
  const shape = listingShape(launch)
  const broken = firstFault(launch, withoutChoices(shape), json)
  return broken ? { rows: [], broken } : { rows: json as Row[], novel: firstFault(launch, shape, json) }
}

/** Passes Claude Code's bytes and exit code on, and only warns. */
export function watchListing(launch: Launch): Watcher {
  const copy = keepCopy(CHECKED_BYTES)
  return {
    output: copy.output,
    finish(exit) {
      const text = copy.text()
      if (exit !== 0 || text === undefined) return exit
      const { broken, novel = broken } = inspect(launch, text)
      if (novel) launch.session.notify(novel, 'warning')
      return exit
    },
  }
}

/** `warned` holds the warnings that an earlier poll has given. */
export async function listSessions(
  launch: Launch,
  request: Request,
  timeoutMs?: number,
  warned = new Set<string>(),
): Promise<Row[]> {
  const { session, program } = launch
  const { exit, stdout, stderr } = await launch.capture(launch.args, timeoutMs)
  const said = (exit === 0 ? stderr : Buffer.concat([stdout, stderr])).toString()
  if (!warned.has(said)) session.err.write(said)
  warned.add(said)
  if (exit !== 0) {
    const text = {
      en: `${program.title} could not list the sessions (exit ${exit}).`,
      zh: `${program.title} 未能列出会话（退出码 ${exit}）。`,
    }
    // The codes of `--wait` speak of the session, so a listing that failed must not borrow one.
    throw new Failure(text, request.wait === undefined ? exit : 1)
  }
  const { rows, broken, novel } = inspect(launch, stdout.toString())
  if (broken) throw new Failure(broken, 1)
  if (novel && !warned.has(novel.en)) session.notify(novel, 'warning')
  if (novel) warned.add(novel.en)
  for (const [name, option] of askedFields(request)) {
    if (!rows.some((row) => row.kind === 'background' && !(name in row))) continue
    const text = {
      en: `\`${option}\` needs the field \`${name}\`, and a background session was listed without it.`,
      zh: `\`${option}\` 需要 \`${name}\` 字段，但列出的后台会话里有的没有这个字段。`,
    }
    throw new Failure(text, 1)
  }
  return rows
}

export function printSessions(session: Session, rows: readonly Row[], table: boolean): void {
  if (table) session.out.write(`${sessionTable(rows, session.lang, Date.now())}\n`)
  else printJson(session, rows)
}
