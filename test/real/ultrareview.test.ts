import { expect } from 'chai'
import { play, TIMEOUT, VERSIONS } from '../support/real.ts'

describe('ultrareview on real releases, with no account', function () {
  this.timeout(TIMEOUT)

  for (const version of VERSIONS) {
    it(`stops outside a repository, and passes on the refusal of ${version}`, async () => {
      const { outside, ours, plain } = await play(version, {
        steps: {
          outside: ['cmddict', 'ultrareview'],
          init: ['git', 'init'],
          ours: ['cmddict', 'ultrareview', '12', '--fail-on-findings'],
          plain: ['claude', 'ultrareview', '12', '--json'],
        },
      })
      expect(outside.stderr).to.include('not in a git repository').and.not.include('could not launch')
      expect(ours).to.deep.equal({ ...plain, exit: 1, requests: [] })
      expect(ours.stderr).to.include('Ultrareview could not launch')
    })
  }
})
