import { settingsFiles, settingsFlagsOf } from '@cmddict/claude/settings'
import {
  Failure,
  flagValue,
  isRecord,
  joinTexts,
  jsonIn,
  printJson,
  verbatim,
  type Launch,
  type Scene,
  type Session,
  type Text,
} from '@cmddict/sdk'
import { printable } from '@cmddict/sdk/columns'
import { parseListing, type GroupName, type Listing } from './listing.ts'
import { findObstacles, type Obstacle } from './obstacles.ts'
import { isThrowaway } from './throwaway.ts'

export const SLASH = 'claude /list-agents'

const TIMEOUT_MS = 120_000
const QUOTED_LENGTH = 300

const LIVE_ONLY: Text = {
  en: 'Only a live session has them. Type `/list-agents` in it.',
  zh: '只有正在运行的会话才有，请在该会话里输入 `/list-agents`。',
}
const CONNECTED_ONLY: Text = {
  en: 'Only a session that is connected to Remote Control lists them.',
  zh: '只有连接了 Remote Control 的会话才会列出。',
}
/** The groups that a throwaway session cannot see, so that having no rows says nothing. */
const UNSEEN: readonly { group: GroupName; title: Text; reason: Text }[] = [
  { group: 'subagents', title: { en: 'Subagents', zh: '子代理' }, reason: LIVE_ONLY },
  { group: 'teammates', title: { en: 'Teammates', zh: '队友' }, reason: LIVE_ONLY },
  { group: 'cloud', title: { en: 'Cloud sessions', zh: '云端会话' }, reason: CONNECTED_ONLY },
  { group: 'remoteControl', title: { en: 'Other machines', zh: '其他机器' }, reason: CONNECTED_ONLY },
]

/** The answer inside `json` or `stream-json` output, which ends with the result. */
function answerIn(output: string): string {
  const last = output.trimEnd().split('\n').at(-1) ?? ''
  const result: unknown = [jsonIn(output) ?? jsonIn(last)].flat().at(-1)
  return isRecord(result) && typeof result.result === 'string' ? result.result : output
}

function noListing({ dictionary }: Session, answer: string, typed: string, exit: number): Failure {
  const entry = dictionary.get(SLASH)
  const said = answer.replaceAll(typed, entry?.names[0]?.name ?? typed)
  const known = Object.values(entry?.errors ?? {}).find(({ prints }) => prints.some(({ text }) => said.includes(text)))
  const lead = { en: 'Claude Code gave no listing:', zh: 'Claude Code 没有给出列表：' }
  const quoted = verbatim(JSON.stringify(answer.trim().slice(0, QUOTED_LENGTH)))
  return new Failure(joinTexts([lead, quoted, known?.summary, known?.fix]), exit || 1)
}

function asJson({ lang }: Session, { groups, notes }: Listing, obstacles: readonly Obstacle[]): object {
  const unseen = UNSEEN.map(({ group, reason }) => [group, { available: false, reason: reason[lang] }])
  const seen = Object.entries({ local: [], ...groups }).map(([group, agents]) => [group, { available: true, agents }])
  const settings = obstacles.map((obstacle) => ({ ...obstacle, effect: obstacle.effect[lang] }))
  return { groups: Object.fromEntries([...unseen, ...seen]), notes, settings }
}

function asText({ lang }: Session, { groups, text }: Listing): string {
  const nobody = {
    en: 'No other Claude session is running on this machine.',
    zh: '本机没有其他正在运行的 Claude 会话。',
  }
  const unseen = UNSEEN.filter(({ group }) => !groups[group]).map(
    ({ title, reason }) =>
      ({ en: `${title.en}: unavailable. ${reason.en}`, zh: `${title.zh}：不可用。${reason.zh}` })[lang],
  )
  return `${[printable(text) || nobody[lang], unseen.join('\n')].join('\n\n').trimEnd()}\n`
}

/** `scene` is the line as the user gave it, and `typed` the name by which it calls the command. */
export async function listPeers(launch: Launch, scene: Scene, typed: string): Promise<number> {
  const { session, options } = launch
  const { exit, stdout, stderr } = await launch.capture(launch.args, TIMEOUT_MS)
  const output = stdout.toString()
  const isText = (flagValue(scene, '--output-format') ?? 'text') === 'text'
  const ours = isText && isThrowaway(scene)
  const answer = isText ? output : answerIn(output)
  session.err.write(stderr.toString())
  if (!ours) session.out.write(output)
  const listing = exit === 0 ? parseListing(answer) : undefined
  if (!listing) throw noListing(session, answer, typed, exit)

  const obstacles = findObstacles(settingsFiles(session.cwd, session.env, settingsFlagsOf(scene)))
  if (ours && options.has('--json')) printJson(session, asJson(session, listing, obstacles))
  else if (ours) session.out.write(asText(session, listing))
  else if (listing.self !== undefined && isThrowaway(scene)) {
    session.notify(
      {
        en: '"This session" is the throwaway one that asked, and has ended. It had no subagents or teammates to list.',
        zh: '“This session”指的是用于查询的临时会话，它已经结束，也没有子代理或队友可列。',
      },
      'note',
    )
  }
  for (const { setting, value, file, effect } of obstacles) {
    const cause = { en: `${file} has \`${setting}\`: ${value}.`, zh: `${file} 设置了 \`${setting}\`：${value}。` }
    session.notify(joinTexts([cause, effect]), 'warning')
  }
  return 0
}
