// A stand-in for the Messages API, so that a real release can finish a turn with no account and no network.
import { once } from 'node:events'
import { createServer, type Server, type ServerResponse } from 'node:http'
import { text as readText } from 'node:stream/consumers'
import { API_PORT } from './sandbox.ts'

/** What the model does: it speaks, calls a tool, fails with an HTTP status, or never answers. */
export type Reply = { text: string } | { tool: string; input: unknown } | { status: number } | { hang: true }

/** The first rule that fits a request answers it. With none, the model says "ok". */
export interface Rule {
  /** Text that the request's messages must contain. */
  when?: string
  /** How many requests it answers. Without it, all. */
  times?: number
  /** A call of a tool fits only a request that offers the tool. */
  reply: Reply
}

export interface MessagesRequest {
  model: string
  messages: unknown[]
  system?: unknown
  tools?: { name: string; input_schema?: unknown }[]
  stream?: boolean
}

/** Listens on loopback. `seen` gets each request for a message. */
export async function startStandInApi(
  rules: readonly Rule[] = [],
  seen: (request: MessagesRequest) => void = () => {},
  port = API_PORT,
): Promise<Server> {
  const left = rules.map((rule) => ({ times: Infinity, ...rule }))
  let count = 0
  const server = createServer((request, response) => {
    const path = request.url?.split('?')[0]
    if (path === '/v1/messages/count_tokens') return sendJson(response, 200, { input_tokens: 1 })
    if (path !== '/v1/messages') return sendError(response, 404)
    readText(request)
      .then((body) => {
        const asked: MessagesRequest = JSON.parse(body)
        seen(asked)
        const rule = left.find((candidate) => candidate.times > 0 && fits(candidate, asked))
        if (rule) rule.times -= 1
        answer(response, asked, rule?.reply ?? { text: 'ok' }, ++count)
      })
      .catch(() => sendError(response, 400))
  })
  await once(server.listen(port, '127.0.0.1'), 'listening')
  return server
}

function fits({ when, reply }: Rule, { messages, tools }: MessagesRequest): boolean {
  if ('tool' in reply && !tools?.some(({ name }) => name === reply.tool)) return false
  return when === undefined || JSON.stringify(messages).includes(JSON.stringify(when).slice(1, -1))
}

function answer(response: ServerResponse, { model, stream }: MessagesRequest, reply: Reply, count: number): void {
  if ('hang' in reply) return
  if ('status' in reply) return sendError(response, reply.status)

  const call = 'tool' in reply
  const block = call
    ? { type: 'tool_use', id: `toolu_${count}`, name: reply.tool, input: reply.input }
    : { type: 'text', text: reply.text }
  const stop = { stop_reason: call ? 'tool_use' : 'end_turn', stop_sequence: null }
  const usage = { input_tokens: 1, output_tokens: 1 }
  const message = { id: `msg_${count}`, type: 'message', role: 'assistant', model, usage }
  if (!stream) return sendJson(response, 200, { ...message, ...stop, content: [block] })

  const delta = call
    ? { type: 'input_json_delta', partial_json: JSON.stringify(reply.input) }
    : { type: 'text_delta', text: reply.text }
  const events = [
    { type: 'message_start', message: { ...message, content: [], stop_reason: null, stop_sequence: null } },
    { type: 'content_block_start', index: 0, content_block: { ...block, ...(call ? { input: {} } : { text: '' }) } },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: stop, usage },
    { type: 'message_stop' },
  ]
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''))
}

function sendError(response: ServerResponse, status: number): void {
  const type = status < 500 ? 'invalid_request_error' : 'api_error'
  sendJson(response, status, { type: 'error', error: { type, message: `The stand-in API answers ${status}.` } })
}

function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
}
