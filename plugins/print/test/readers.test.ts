import { Readable } from 'node:stream'
import { expect } from 'chai'
import fc from 'fast-check'
import { runs } from '../../../test/support/property.ts'
import { readDocument, readProseAsJson, readStream, readText, RESULT_LIMIT } from '../src/readers.ts'
import { createJudge } from '../src/verdict.ts'

const schema = { type: 'object', required: ['to'], properties: { to: { type: 'string', format: 'email' } } }
const good = { to: 'a@example.com', note: '中文' }
const result = (fields) =>
  JSON.stringify({ subtype: 'success', is_error: false, num_turns: 1, ...fields, type: 'result' })
const delivered = result({ structured_output: good })

async function watch(reader, chunks, { exit = 0, assertFormats = false, against = schema } = {}) {
  const said = []
  const judge = createJudge({ notify: ({ en }, severity) => said.push(`${severity}: ${en}`) }, against, assertFormats)
  const passed = []
  for await (const chunk of reader(Readable.from(chunks.map((one) => Buffer.from(one))), judge))
    passed.push(Buffer.from(chunk))
  return { exit: judge.finish(exit), said: said.join('\n'), output: Buffer.concat(passed).toString() }
}

describe('a run with a schema', () => {
  const outcomes = [
    ['a matching value', delivered, 0, /^$/],
    ['no value', result({ result: 'prose' }), 1, /no `structured_output`/],
    ['an API error', result({ is_error: true, result: 'API Error: 400' }), 1, /is_error.*API Error: 400/],
    [
      'exhausted retries',
      result({ subtype: 'error_max_structured_output_retries', errors: ['5 attempts'] }),
      1,
      /retries.*5 attempts/,
    ],
    ['a turn limit', result({ subtype: 'error_max_turns', errors: [] }), 1, /error_max_turns/],
    ['a value that does not match', result({ structured_output: { to: 1 } }), 1, /`\/to` must be string/],
    ['a null', result({ structured_output: null }), 1, /must be object/],
    ['a broken format', result({ structured_output: { to: 'x' } }), 0, /^warning: .*`\/to`.*email/],
    ['nothing', '', 1, /no result/],
    ['half a result', delivered.slice(0, -1), 1, /no result/],
  ]
  for (const reader of [readStream, readDocument, readProseAsJson]) {
    for (const [name, printed, exit, said] of outcomes) {
      it(`${reader.name} gives ${exit} for ${name}`, async () => {
        const seen = await watch(reader, [printed])
        expect(seen.exit).to.equal(exit)
        expect(seen.said).to.match(said)
        if (reader !== readProseAsJson) expect(seen.output).to.equal(printed)
      })
    }
  }

  it('prints the value where the text would be prose, also from the array of --verbose', async () => {
    const seen = await watch(readProseAsJson, [`[{"type":"system"},${delivered}]`])
    expect(seen).to.include({ exit: 0, output: `${JSON.stringify(good)}\n` })
  })

  it('holds text output to the schema', async () => {
    const exits = await Promise.all([JSON.stringify(good), '{}', 'prose', ''].map((text) => watch(readText, [text])))
    expect(exits.map(({ exit }) => exit)).to.deep.equal([0, 1, 1, 1])
  })

  it('keeps an exit code of failure, and repeats the cause', async () => {
    const seen = await watch(readText, ['Not logged in'], { exit: 7 })
    expect(seen.exit).to.equal(7)
    expect(seen.said).to.include('Not logged in')
  })

  it('fails on a broken format when asked to, and tells of one that it cannot assert', async () => {
    const printed = [result({ structured_output: { to: 'x' } })]
    const against = { properties: { to: { type: 'string', format: 'postcode' } } }
    expect((await watch(readStream, printed, { assertFormats: true })).exit).to.equal(1)
    expect((await watch(readStream, printed, { assertFormats: true, against })).said).to.match(/^warning: .*postcode/)
    expect(await watch(readStream, printed, { against })).to.include({ exit: 0, said: '' })
  })

  it('asks every turn of a dialogue for a value, except that of a slash command', async () => {
    expect((await watch(readStream, [`${result({})}\n${delivered}\n`])).exit).to.equal(1)
    expect((await watch(readStream, [`${delivered}\n${result({ num_turns: 0 })}\n`])).exit).to.equal(0)
  })

  it('does not take a result inside another message for its own', async () => {
    expect((await watch(readStream, [`{"type":"assistant","input":${delivered}}\n`])).exit).to.equal(1)
  })

  it('passes over a line of any size, but never over a result that it could not check', async () => {
    const filler = Array.from({ length: 17 }, () => 'x'.repeat(RESULT_LIMIT / 16))
    expect((await watch(readStream, ['"', ...filler, `"\n${delivered}`])).exit).to.equal(0)
    expect((await watch(readStream, [`${delivered}\n{"a":"`, ...filler, '","type":"result"}'])).said).to.include(
      '16 MB',
    )
  })

  it('reads a stream the same however it is cut', async () => {
    const bytes = Buffer.from(`{"type":"system"}\r\n\n{"text":"中文"}\n${delivered}\r\n{"type":"system"}\n`)
    const sizes = fc.array(fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 150 })), {
      size: 'large',
    })
    const sameVerdict = fc.asyncProperty(sizes, async (cuts) => {
      let at = 0
      const chunks = [...cuts, bytes.length].map((size) => bytes.subarray(at, (at += size)))
      expect(await watch(readStream, chunks)).to.deep.equal({ exit: 0, said: '', output: bytes.toString() })
    })
    await fc.assert(sameVerdict, runs(50))
  })
})
