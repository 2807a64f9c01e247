import { lastRelease, programIdOf } from '@cmddict/core'
import { expect } from 'chai'
import { compiled, dictionary } from '../../../test/support/dictionary.ts'
import { lintText } from './support.ts'

describe('the files that entries give as examples', () => {
  for (const entry of compiled.entries) {
    for (const { file, text = '', expect: verdicts } of entry.examples ?? []) {
      if (file === undefined) continue
      it(`${entry.id}: ${file}`, async () => {
        const usual = { [lastRelease(entry, dictionary.program(programIdOf(entry)))!]: 'accepted' }
        for (const [release, verdict] of Object.entries(verdicts ?? usual)) {
          const errors = (await lintText(file, text, release)).findings.filter(({ severity }) => severity === 'error')
          const reasons = errors.map(({ message }) => message.en).join(' ')
          expect(errors.length > 0, `${release}: ${reasons}`).to.equal(verdict === 'rejected' || verdict === 'misread')
        }
      })
    }
  }
})
