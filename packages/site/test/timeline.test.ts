import type { Program } from '@cmddict/core'
import { expect } from 'chai'
import fc from 'fast-check'
import { runs } from '../../../test/support/property.ts'
import { presenceOf, presenceOn, timelineOf } from '../src/timeline.ts'

const version = (patch: number) => `1.0.${patch}`
const patch = fc.nat(30)
const boundary = fc.tuple(patch, fc.nat(5)).map(([start, width]) => ({
  at: version(start + width),
  after: width === 0 ? undefined : version(start),
  evidence: 'observed' as const,
}))
const gate = fc.array(fc.record({ since: boundary, until: boundary }, { requiredKeys: [] }), { maxLength: 3 })

describe('the runs of a strip', () => {
  it('agree with the engine on every release, listed in a gate or not', () => {
    const property = fc.property(fc.uniqueArray(patch, { minLength: 1 }), gate, (patches, spans) => {
      const versions = patches.toSorted((one, other) => one - other).map(version)
      const timeline = timelineOf({ releases: versions.map((one) => ({ version: one })) } as Program)
      const drawn = presenceOf(timeline, { gate: spans }).flatMap(({ start, end, value }) =>
        Array(end - start).fill(value),
      )
      expect(drawn).to.deep.equal(versions.map((release) => presenceOn({ gate: spans }, release)))
    })
    fc.assert(property, runs(500))
  })
})
