// The settings that would stop a message between sessions. The listing itself shows no sign of them.
import type { Scope, SettingsFile } from '@cmddict/claude/settings'
import { isRecord, type Text } from '@cmddict/sdk'

export interface Obstacle {
  setting: string
  value: string | boolean
  file: string
  scope: Scope
  effect: Text
}

const TOOLS: Record<string, Text> = {
  SendMessage: { en: 'Claude cannot send messages.', zh: 'Claude 无法发送消息。' },
  ListAgents: { en: 'Claude cannot look up whom to message.', zh: 'Claude 无法查找消息的接收方。' },
}
/** From the most open to the strictest. */
const INBOUND: Record<string, Text | undefined> = {
  accept: undefined,
  hold: { en: 'Messages that arrive are held, and not delivered.', zh: '收到的消息会被搁置，不会送达。' },
  refuse: { en: 'Messages that arrive are dropped.', zh: '收到的消息会被丢弃。' },
}
const ISOLATED: Text = {
  en: 'A message to another machine waits for your approval.',
  zh: '发往其他机器的消息需要你批准。',
}

/** A rule that takes the whole tool away is its bare name, in which `*` stands for anything. */
function removes(rule: string, tool: string): boolean {
  const name = rule.trim().replace(/\(\*?\)$/, '')
  return /^[\w*]+$/.test(name) && new RegExp(`^${name.replaceAll(/\*+/g, '.*')}$`).test(tool)
}

function denyRules({ path: file, scope, data }: SettingsFile): Obstacle[] {
  const deny: unknown = isRecord(data.permissions) ? data.permissions.deny : undefined
  const rules = Array.isArray(deny) ? deny.filter((rule) => typeof rule === 'string') : []
  return Object.entries(TOOLS).flatMap(([tool, effect]) =>
    rules
      .filter((rule) => removes(rule, tool))
      .map((value) => ({ setting: 'permissions.deny', value, file, scope, effect })),
  )
}

/** The strongest of the managed, flag and user values applies, unless the project's or a local one is stricter. */
function inbound(files: readonly SettingsFile[]): Obstacle[] {
  const values = Object.keys(INBOUND)
  const strictness = ({ data }: SettingsFile): number => values.indexOf(data.crossSessionInbound as string)
  const setters = files.filter((file) => strictness(file) >= 0)
  const ofProject = ({ scope }: SettingsFile): boolean => scope === 'project' || scope === 'local'
  const contenders = [...setters.filter((file) => !ofProject(file)).slice(0, 1), ...setters.filter(ofProject)]
  const [winner] = contenders.toSorted((one, other) => strictness(other) - strictness(one))
  const value = winner && values[strictness(winner)]
  const effect = value && INBOUND[value]
  return effect ? [{ setting: 'crossSessionInbound', value, file: winner.path, scope: winner.scope, effect }] : []
}

/** `files` come strongest first. Deny rules add up, and any one file can turn isolation on. */
export function findObstacles(files: readonly SettingsFile[]): Obstacle[] {
  const isolating = files
    .filter(({ data }) => data.isolatePeerMachines === true)
    .map(({ path: file, scope }) => ({ setting: 'isolatePeerMachines', value: true, file, scope, effect: ISOLATED }))
  return [...files.flatMap(denyRules), ...inbound(files), ...isolating]
}
