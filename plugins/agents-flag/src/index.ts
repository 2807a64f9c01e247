import { findFlag, notTogether, runs, setFlag, type Expand, type Prepare } from '@cmddict/sdk'
import { entryCommand } from '@cmddict/sdk/entry-command'
import { readAgentsFile } from './flag.ts'
import { tellOfShadows } from './notices.ts'
import { subagents } from './subagents.ts'

export const commands = { subagents: entryCommand('subagents', subagents) }

export const expand: Expand = async (launch) => {
  const file = launch.options.value('--agents-file')
  if (file === undefined) return
  if (findFlag(launch.read(), '--agents')) throw notTogether('--agents-file', '--agents')
  setFlag(launch, ['--agents', JSON.stringify(await readAgentsFile(file))], {
    en: `The agents are read from ${file}. Inline JSON works in every mode.`,
    zh: `agent 定义读取自 ${file}。内联 JSON 在任何模式下都可用。`,
  })
}

export const prepare: Prepare = async (launch) => {
  const scene = launch.read()
  if (runs(scene, launch.program.id)) await tellOfShadows(launch.session, scene)
  return undefined
}
