// The project's own dictionary against the project's own observations.
import { join } from 'node:path'
import { expect } from 'chai'
import { dictionary, DICTIONARY_FOLDER } from '../../../test/support/dictionary.ts'
import { contradictions } from '../src/contradictions.ts'
import { coverageOf } from '../src/coverage.ts'
import { readObservations } from '../src/observations.ts'
import { planGates } from '../src/update-gates.ts'

describe('the entries of Claude Code', () => {
  const folder = join(DICTIONARY_FOLDER, 'claude')
  let observations, update
  before(() => {
    observations = readObservations(join(folder, 'observed'))
    update = planGates(folder, observations)
  })

  it('describe all that a release was seen to have', () => expect(update.missing).to.eql([]))
  it('describe no flag, command or hook event that was never seen', () => expect(update.unseen).to.eql([]))
  it('contradict no observation', () => expect(contradictions(dictionary, observations)).to.eql([]))
  it('have the gates that `cmddict probe --gates-only` writes', () => expect([...update.changed.keys()]).to.eql([]))

  it('have exact boundaries for at least 95% of flags and commands', () => {
    const { flag, command } = coverageOf(observations)
    expect((flag.exact + command.exact) / (flag.boundaries + command.boundaries)).to.be.at.least(0.95)
  })
})
