import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect } from 'chai'
import { BIN, user } from '../support/product.ts'

const SCHEMA = JSON.stringify({ type: 'object', properties: { n: { type: 'number' } }, required: ['n'] })
const result = (fields) =>
  JSON.stringify({ type: 'result', subtype: 'success', is_error: false, result: 'prose', ...fields })
const DELIVERED = result({ structured_output: { n: 1 } })

function printing(text, version = '2.1.358', files = {}) {
  const me = user(files)
  me.install(version, `console.error(JSON.stringify(args)); console.log(${JSON.stringify(text)})`)
  return me
}

describe('cmddict print', () => {
  it('leaves a line without a schema as it is', () => {
    expect(printing('prose').run(['print', 'hi'])).to.include({
      exit: 0,
      stdout: 'prose\n',
      stderr: '["--print","hi"]\n',
    })
  })

  for (const [version, flags, printed, exit, stdout = printed] of [
    ['2.1.358', [], '{"n":1}', 0],
    ['2.1.358', [], 'prose', 1],
    ['2.1.358', ['--output-format', 'json'], DELIVERED, 0],
    ['2.1.358', ['--output-format', 'json'], result(), 1],
    ['2.1.358', ['--output-format=stream-json', '--verbose'], `{"type":"system"}\n${DELIVERED}`, 0],
    ['2.1.999', ['--output-format=stream-json', '--verbose'], result({ structured_output: {} }), 1],
    ['2.1.186', [], DELIVERED, 0, '{"n":1}'],
    ['2.0.45', ['--output-format=text'], result({ subtype: 'error_max_structured_output_retries' }), 1, 'prose'],
  ] as const) {
    it(`exits ${exit} on ${version} ${flags.join(' ')} for ${printed.slice(-40)}`, () => {
      const ran = printing(printed, version).run(['-p', 'hi', '--json-schema', SCHEMA, ...flags])
      expect([ran.exit, ran.stdout], ran.stderr).to.deep.equal([exit, `${stdout}\n`])
    })
  }

  for (const [version, flags, env, starts] of [
    ['2.0.69', [], {}, true],
    ['2.0.70', [], {}, false],
    ['2.1.142', ['--max-turns', '0'], {}, false],
    ['2.1.142', ['--max-turns', '5'], {}, true],
    ['2.1.142', ['--max-budget-usd', '1'], {}, true],
    ['2.1.142', ['--no-check'], {}, true],
    ['2.1.143', [], {}, true],
    ['2.1.143', [], { CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: '0' }, false],
  ] as const) {
    it(`${starts ? 'starts' : 'refuses to run without end'} on ${version} ${flags.join(' ')}`, () => {
      const { exit, stderr } = printing(DELIVERED, version).run(['-p', 'hi', '--json-schema', SCHEMA, ...flags], {
        env,
      })
      expect([exit, stderr.includes('without end'), stderr.includes('"hi"')]).to.deep.equal([
        starts ? 0 : 1,
        !starts,
        starts,
      ])
    })
  }

  it('reads a 2020-12 schema from YAML, and asserts its formats only when asked to', () => {
    const yaml =
      '\uFEFF$schema: https://json-schema.org/draft/2020-12/schema\r\ntype: object\r\nproperties:\r\n  to: { type: array, prefixItems: [{ type: string, format: email }] }\r\n'
    const me = printing('{"to":["x"]}', '2.1.358', { '模式 1.yml': yaml })
    const { exit, stderr } = me.run(['-p', 'hi', '--schema-file', '模式 1.yml'])
    expect(exit).to.equal(0)
    expect(stderr).to.include('draft-07').and.include('/to/0').and.not.include('prefixItems')
    expect(me.run(['-p', 'hi', '--schema-file', '模式 1.yml', '--assert-formats']).exit).to.equal(1)
  })

  for (const [schema, flags, exit, cause] of [
    ['{"contains":{},"maxContains":1}', [], 1, '`maxContains`'],
    ['{"type":"object","x-note":1}', [], 1, 'x-note'],
    ['{"type":"array"}', [], 1, 'root'],
    ['{\n"type": "object",\n}', [], 2, 's.json:3'],
    ['', [], 2, 'empty'],
    [SCHEMA, ['--json-schema', SCHEMA], 2, 'together'],
  ] as const) {
    it(`says "${cause}" of a schema file, and does not start`, () => {
      const ran = printing('{}', '2.1.358', { 's.json': schema }).run(['-p', 'hi', '--schema-file', 's.json', ...flags])
      expect([ran.exit, ran.stdout]).to.deep.equal([exit, ''])
      expect(ran.stderr).to.include(cause)
    })
  }

  it('does not hold a stream back', async () => {
    const me = user()
    // The result comes only once the test has seen half a line.
    me.install(
      '2.1.358',
      `process.stdout.write('{"type":'); process.stdin.once('data', () => console.log('"system"}\\n' + ${JSON.stringify(DELIVERED)}))`,
    )
    const args = ['-p', 'hi', '--json-schema', SCHEMA, '--verbose', '--output-format', 'stream-json']
    const child = spawn(process.execPath, [BIN, ...args], { cwd: me.cwd, env: me.env })
    child.stdout.once('data', () => child.stdin.end('go'))
    expect(await once(child, 'close')).to.deep.equal([0, null])
  })
})
