import { expect } from 'chai'
import { readAgentsValue } from '../src/flag.ts'

describe('the value of --agents', () => {
  it('is JSON if it looks so', () => expect(readAgentsValue(' {"a":{}}')).to.deep.equal({ a: {} }))

  for (const [value, cause] of [
    ['[]', 'an object of agents by name'],
    ['{\n"token": "secret",}', /^--agents:2: This is not valid JSON: Expected double-quoted property name\.$/],
    ['{"token": secret}', /^--agents: This is not valid JSON: Unexpected token 's'\.$/],
    [`{"a":${'['.repeat(5000)}${']'.repeat(5000)}}`, 'deeper than the limit'],
    ['no-such-file.json', 'Cannot read no-such-file.json'],
  ] as const) {
    it(`is refused with "${cause}"`, () => expect(() => readAgentsValue(value)).to.throw(cause))
  }
})
