import { holds } from '@cmddict/core'
import { expect } from 'chai'
import { groupsOf } from '../src/history/articles.ts'
import { diffOf, historyOf, type Change } from '../src/index.ts'
import { dictionary, entry, kiln } from './fixture.ts'

const brief = ({ entry: id, type, aspect, subject }: Change) =>
  `${id.replace('kiln ', '')}: ${type} ${aspect} ${aspect === 'entry' ? '' : subject}`.trim()

describe('historyOf', () => {
  it('dates each change of a flag, and says which of them break', () => {
    const changes = historyOf(dictionary, entry('kiln fire --heat'))
    expect(changes.map((one) => [one.boundary.at, one.date, brief(one), one.breaking])).to.eql([
      ['1.1.0', '2020-01-02', 'fire --heat: added entry', false],
      ['1.2.0', '2020-01-03', 'fire --heat: added output peak', false],
      ['1.3.0', '2020-01-04', 'fire --heat: added choice high', false],
      ['1.5.0', '2020-01-06', 'fire --heat: removed choice warm', true],
      ['1.5.0', '2020-01-06', 'fire --heat: changed default', true],
      ['1.6.0', '2020-01-07', 'fire --heat: changed constraint not-odd', true],
    ])
  })

  it('tells of a flag that left and came back, but not of those that came with their command', () => {
    const presence = historyOf(dictionary, entry('kiln fire')).filter(({ aspect }) => aspect === 'entry')
    expect(presence.map((one) => `${one.boundary.at} ${brief(one)}`)).to.eql([
      '1.1.0 fire: added entry',
      '1.2.0 fire --peek: removed entry',
      '1.4.0 fire --fast: added entry',
      '1.4.0 fire --slow: removed entry',
      '1.4.0 fire --peek: added entry',
      '1.5.0 fire --vent: added entry',
    ])
    expect(presence[3].text.en).to.equal('Removed. Use `kiln fire --fast` instead.')
  })
})

describe('diffOf', () => {
  const cases = [
    [
      '1.3.0',
      '1.4.0',
      {
        breaking: ['fire --slow: removed entry'],
        added: ['fire --fast: added entry', 'fire --peek: added entry'],
        uncertain: ['fire --vent: added entry'],
      },
    ],
    [
      '1.4.0',
      '1.3.0',
      {
        breaking: ['fire --fast: removed entry', 'fire --peek: removed entry'],
        added: ['fire --slow: added entry'],
        uncertain: ['fire --vent: removed entry'],
      },
    ],
    [
      '1.1.0',
      '1.2.0',
      { breaking: ['fire: changed note', 'fire --peek: removed entry'], added: ['fire --heat: added output peak'] },
    ],
    ['1.3.0', '1.3.0', {}],
  ] as const
  for (const [from, to, expected] of cases) {
    it(`compares ${from} with ${to}`, () => {
      const groups = Object.entries(groupsOf(diffOf(dictionary, kiln, from, to))).filter(
        ([, changes]) => changes.length > 0,
      )
      expect(Object.fromEntries(groups.map(([key, changes]) => [key, changes.map(brief)]))).to.eql(expected)
    })
  }

  it('finds nothing breaking in a command that the older release lacks', () => {
    expect(diffOf(dictionary, kiln, '1.0.0', '1.6.0').breaking).to.eql([])
  })

  it('agrees with the gates on what comes and goes, between any two releases', () => {
    for (const { version: from } of kiln.releases) {
      for (const { version: to } of kiln.releases) {
        const changes = Object.values(diffOf(dictionary, kiln, from, to)).flat()
        const sure = changes.filter(({ aspect, certain }) => aspect === 'entry' && certain)
        const moved = dictionary
          .all()
          .filter((one) => [true, false].every((truth) => [holds(one, from), holds(one, to)].includes(truth)))
        expect(
          sure.map((one) => one.entry),
          `${from} to ${to}`,
        ).to.have.members(moved.map(({ id }) => id))
      }
    }
  })
})
