import { expect } from 'chai'
import { objection } from '../src/findings.ts'

describe('the payload of a review', () => {
  for (const payload of ['[]', '[ ]\r\n']) {
    it(`is clean if it is ${JSON.stringify(payload)}`, () => expect(objection(payload)).to.equal(undefined))
  }
  for (const [payload, cause] of [
    ['[{},{}]', '2 findings'],
    ['{"error":"crashed"}', 'did not finish'],
    ...['', '{}', 'null', '[', '[]\n[{}]', 'No bugs found', '{"bugs":[],"status":"partial"}'].map((one) => [
      one,
      'not recognised',
    ]),
  ] as const) {
    it(`is not if it is ${JSON.stringify(payload)}`, () => expect(objection(payload).en).to.include(cause))
  }
})
