import { runs, setFlag, findFlag, flagValue, type Expand, type Prepare } from '@cmddict/sdk'
import { entryCommand } from '@cmddict/sdk/entry-command'
import { askedFields, readRequest } from './request.ts'
import { listSessions, printSessions, requireFields, watchListing } from './sessions.ts'
import { waitFor } from './wait.ts'

export const commands = { agents: entryCommand('agents') }

export const expand: Expand = async (launch) => {
  const request = readRequest(launch)
  if (!request) return
  await requireFields(launch, askedFields(request))
  setFlag(launch, ['--json'], { en: 'cmddict reads the sessions as JSON.', zh: 'cmddict 以 JSON 读取会话。' })
  if (request.wait === undefined && !request.states?.includes('stopped')) return
  setFlag(launch, ['--all'], {
    en: 'A session whose process has exited is listed only with `--all`.',
    zh: '进程已退出的会话只有加上 `--all` 才会列出。',
  })
}

export const prepare: Prepare = (launch) => {
  const scene = launch.read()
  if (!runs(scene, 'claude agents') || !findFlag(scene, '--json')) return undefined
  const folder = flagValue(scene, '--cwd')
  if (folder !== undefined && launch.context.file?.(folder)?.kind === 'missing') {
    const text = { en: `\`--cwd\` names ${folder}, which does not exist.`, zh: `\`--cwd\` 指定的 ${folder} 不存在。` }
    launch.session.notify(text, 'warning')
  }
  const request = readRequest(launch)
  if (!request) return watchListing(launch)
  const { states, table, wait } = request
  if (wait !== undefined) return { instead: () => waitFor(launch, wait, request) }
  return {
    async instead() {
      const rows = await listSessions(launch, request)
      printSessions(launch.session, states ? rows.filter(({ state }) => states.includes(state ?? '')) : rows, table)
      return 0
    },
  }
}
