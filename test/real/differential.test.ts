import { describeTrial, tally, tryLines } from '@cmddict/probe/differential'
import { generateLines } from '@cmddict/probe/differential-lines'
import { requireSandbox } from '@cmddict/probe/sandbox'
import { expect } from 'chai'
import { dictionary } from '../support/dictionary.ts'
import { RELEASES } from '../support/releases.ts'

describe('verdicts against real releases', function () {
  this.timeout(900_000)
  before(requireSandbox)

  // A script build, an early native one and a recent one.
  for (const [release, count] of Object.entries({ '1.0.128': 15, '2.1.204': 25, '2.1.358': 60 })) {
    it(`agree on ${count} generated lines on ${release}`, async () => {
      const lines = generateLines(dictionary, release, 'test', count)
      const { counted, missed, falseErrors } = tally(await tryLines(dictionary, release, lines, RELEASES))
      expect(counted.map(({ conduct }) => conduct)).to.include.members(['started', 'refused'])
      expect(falseErrors.map(describeTrial)).to.eql([])
      // Any new example changes the lines, so one miss of a rare kind is allowed for.
      expect(missed.length, missed.map(describeTrial).join('\n')).to.be.at.most(1)
    })
  }
})
