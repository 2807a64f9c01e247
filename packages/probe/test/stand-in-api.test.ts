import { expect } from 'chai'
import { startStandInApi } from '../src/stand-in-api.ts'

describe('the stand-in API', () => {
  let server, seen
  const post = (content, more = {}) =>
    fetch(`http://127.0.0.1:${server.address().port}/v1/messages?beta=true`, {
      method: 'POST',
      body: JSON.stringify({ model: 'm', messages: [{ role: 'user', content }], ...more }),
    })
  beforeEach(async () => {
    seen = []
    const rules = [
      { when: 'say "fail"', reply: { status: 400 } },
      { times: 1, reply: { tool: 'Read', input: { path: 'a' } } },
    ]
    server = await startStandInApi(rules, (request) => seen.push(request), 0)
  })
  afterEach(() => server.close().closeAllConnections())

  it('calls a tool only where it is offered, and as often as told', async () => {
    const tools = [{ name: 'Read' }]
    const types = []
    for (const more of [{}, { tools }, { tools }]) types.push((await (await post('hi', more)).json()).content[0].type)
    expect(types).to.eql(['text', 'tool_use', 'text'])
    expect(seen).to.have.length(3)
  })

  it('fails for the text that a rule names', async () => expect((await post('now say "fail"')).status).to.equal(400))

  it('streams the events of a message in order', async () => {
    const events = (await (await post('hi', { stream: true })).text()).match(/(?<=^event: ).*/gm)
    expect(events.join(' ')).to.equal(
      'message_start content_block_start content_block_delta content_block_stop message_delta message_stop',
    )
  })
})
