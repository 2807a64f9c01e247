import { expect } from 'chai'
import { NEWEST, play, TIMEOUT, VERSIONS } from '../support/real.ts'

const SCHEMA = JSON.stringify({ type: 'object', properties: { n: { type: 'number' } }, required: ['n'] })
const FORMATS = { text: [], json: ['--output-format', 'json'], stream: ['--output-format', 'stream-json', '--verbose'] }
const MODERN = {
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  type: 'object',
  properties: { pair: { $ref: '#/$defs/Pair' } },
  $defs: { Pair: { type: 'array', prefixItems: [{ type: 'string' }, { type: 'number' }], items: false } },
}
const WITH_FORMAT = JSON.stringify({ type: 'object', properties: { to: { type: 'string', format: 'email' } } })

const answer = (when, input, times) => ({ when, times, reply: { tool: 'StructuredOutput', input } })
const ask = (mark, format, schema = ['--json-schema', SCHEMA]) => [
  'cmddict',
  '-p',
  `MARK-${mark}`,
  ...schema,
  ...FORMATS[format],
]
const inEachFormat = (mark) =>
  Object.keys(FORMATS).map((format) => [`${mark} ${format}`, ask(`${mark}-${format}`, format)])

const SCENARIO = {
  files: { 'work/modern.json': JSON.stringify(MODERN) },
  // An older release speaks once more after the tool, so each good answer is given only once.
  rules: [
    ...Object.keys(FORMATS).map((format) => answer(`MARK-good-${format}`, { n: 1 }, 1)),
    answer('MARK-modern', { pair: [1, 'wrong order'] }, 1),
    answer('MARK-modern', { pair: ['a', 1] }, 1),
    answer('MARK-format', { to: 'nobody' }),
    answer('MARK-wrong', { n: 'one' }),
    { when: 'MARK-error', reply: { status: 400 } },
  ],
  steps: {
    ...Object.fromEntries([...inEachFormat('good'), ...inEachFormat('silent')]),
    wrong: ask('wrong', 'text'),
    error: ask('error', 'json'),
    modern: ask('modern', 'text', ['--schema-file', 'modern.json']),
    format: ask('format', 'text', ['--json-schema', WITH_FORMAT, '--assert-formats']),
  },
}

for (const version of VERSIONS) {
  describe(`structured output on ${version}`, function () {
    this.timeout(TIMEOUT)
    let ran
    before(async () => (ran = await play(version, SCENARIO)))

    it('exits 0 with the value, in every format', () => {
      expect(ran['good text']).to.include({ exit: 0, stdout: '{"n":1}\n', stderr: '' })
      for (const { exit, stdout } of [ran['good json'], ran['good stream']]) {
        expect([exit, JSON.parse(stdout.trim().split('\n').at(-1)).structured_output]).to.deep.equal([0, { n: 1 }])
      }
    })

    for (const [step, cause] of [
      ...Object.keys(FORMATS).map((format) => [`silent ${format}`, /no `structured_output`/]),
      ['wrong', /Failed to provide valid structured output/],
      ['error', /is_error.*400/],
    ] as const) {
      it(`exits 1 for "${step}", with the cause`, () => {
        expect(ran[step].exit).to.equal(1)
        expect(ran[step].stderr).to.match(cause)
      })
    }

    it('enforces a converted 2020-12 schema', () => {
      expect(ran.modern, ran.modern.stderr).to.include({ exit: 0, stdout: '{"pair":["a",1]}\n' })
    })

    it('asserts a format, or spends nothing where the release would drop the schema for it', () => {
      expect(ran.format.exit).to.equal(1)
      if (version === NEWEST) expect(ran.format.stderr).to.include('`/to`')
      else expect(ran.format.requests).to.deep.equal([])
    })
  })
}
