// What a launch says about its `--agents`. Claude Code says none of it.
import { statSync } from 'node:fs'
import { excerpt, flagValue, type Scene, type Session, type Text } from '@cmddict/sdk'
import { resolveAgents, type Definition } from './definitions.ts'
import { isInline, misspeltFields, readAgentsValue, type Agents } from './flag.ts'

const SOURCES: Record<Definition['source'], Text> = {
  managed: { en: 'managed', zh: '托管' },
  flag: { en: 'command line', zh: '命令行' },
  project: { en: 'project', zh: '项目' },
  user: { en: 'user', zh: '用户' },
  plugin: { en: 'plugin', zh: '插件' },
}

function givenAgents(scene: Scene): Agents {
  const value = flagValue(scene, '--agents') ?? ''
  // A pipe, such as `<(...)`, can be read only once, and that is for Claude Code to do.
  const readable = isInline(value) || statSync(value, { throwIfNoEntry: false })?.isFile()
  return readable ? readAgentsValue(value) : {}
}

export async function tellOfShadows(session: Session, scene: Scene): Promise<void> {
  let agents: Agents
  try {
    agents = givenAgents(scene)
  } catch {
    // The check has named the fault, or has been told to leave it to Claude Code.
    return
  }
  for (const text of misspeltFields(scene, agents)) session.notify(text, 'warning')
  const { inForce } = await resolveAgents(session, scene, { agents }, true)
  for (const winner of inForce) {
    const name = `\`${excerpt(winner.name)}\``
    if (winner.source !== 'flag') {
      const text = {
        en: `${name} of \`--agents\` is shadowed by the managed definition in ${winner.file}, and will not be used.`,
        zh: `\`--agents\` 中的 ${name} 被 ${winner.file} 里的托管定义覆盖，不会生效。`,
      }
      session.notify(text, 'warning')
      continue
    }
    for (const { source, file } of winner.hides) {
      const text = {
        en: `${name} of \`--agents\` shadows the ${SOURCES[source].en} definition in ${file}.`,
        zh: `\`--agents\` 中的 ${name} 覆盖了 ${file} 里的${SOURCES[source].zh}定义。`,
      }
      session.notify(text, 'note')
    }
  }
}
