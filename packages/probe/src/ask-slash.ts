// Slash commands, asked of a session that has no login, so that nothing reaches a model.
import { type Run, said, SENTINEL } from './ask.ts'
import type { Answer } from './observations.ts'

const SESSION = ['--print', '--verbose', '--input-format', 'stream-json', '--output-format', 'stream-json']
const ON_EVERY_TERMINAL = '/help'
const TERMINAL_ONLY = /^\/\S+ (?:isn't available in this environment|opens an interactive panel)/
const UNKNOWN = /^Unknown (?:command|skill|slash command)/

interface Message {
  type?: string
  result?: string
  response?: { response?: { commands?: { name: string; aliases?: string[] }[] } }
}

/**
 * The commands that a script can call. The answer says `tells` if the release has different words for a command that
 * needs a terminal and for one that it lacks. Without that, nothing can be said of a command that is not listed.
 */
export async function askSession(run: Run): Promise<Answer | undefined> {
  const initialize = { type: 'control_request', request_id: '1', request: { subtype: 'initialize' } }
  const input = [initialize, prompt(ON_EVERY_TERMINAL)].map((line) => `${JSON.stringify(line)}\n`).join('')
  const text = await said(run, SESSION, { input })
  if (text === undefined) return undefined
  const messages = messagesOf(text)
  const commands = messages.flatMap(({ response }) => response?.response?.commands ?? [])
  return [
    ...commands.flatMap(({ name, aliases = [] }) => [name, ...aliases].map((word) => `slash /${word}`)),
    ...commands.flatMap(({ name, aliases = [] }) => aliases.map((alias) => `alias /${alias} /${name}`)),
    ...(repliesOf(messages).some((reply) => TERMINAL_ONLY.test(reply)) ? ['tells'] : []),
  ]
}

/** Which of these unlisted commands a release that `tells` has. */
export async function askSlashes(run: Run, names: readonly string[]): Promise<Map<string, Answer>> {
  const answers = new Map<string, Answer>()
  for (let left = names; left.length > 0;) {
    // Some releases drop prompts that wait in line. The sentinel shows what a command that is not there gets.
    const lines = [`/${SENTINEL}`, ...left].map((name) => JSON.stringify(prompt(name)))
    const { stdout } = await run(SESSION, { dialogue: { lines, reply: '"type":"result"' } })
    const [lacking, ...replies] = repliesOf(messagesOf(stdout))
    for (const [index, name] of left.slice(0, replies.length).entries()) {
      const reply = replies[index] ?? ''
      if (TERMINAL_ONLY.test(reply)) answers.set(name, ['known', 'terminal-only'])
      else answers.set(name, UNKNOWN.test(reply) || reply === lacking ? [] : ['known'])
    }
    // The command that ended or stalled the session goes without an answer.
    left = lacking === undefined ? [] : left.slice(replies.length + 1)
  }
  return answers
}

function prompt(content: string): unknown {
  return { type: 'user', message: { role: 'user', content } }
}

function repliesOf(messages: readonly Message[]): string[] {
  return messages.filter(({ type }) => type === 'result').map(({ result = '' }) => result)
}

function messagesOf(output: string): Message[] {
  // What follows the last line break was cut short.
  const lines = output.split('\n').slice(0, -1)
  return lines.filter((line) => line.startsWith('{')).map((line): Message => JSON.parse(line))
}
