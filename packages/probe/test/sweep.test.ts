import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect } from 'chai'
import fc from 'fast-check'
import { runs } from '../../../test/support/property.ts'
import { readObservations, writeObservations } from '../src/observations.ts'
import { commandTrack, flagTrack } from '../src/seen.ts'
import { changesOf, filled } from '../src/spans.ts'
import { hidden, releasesOf, sweepFake } from './fake-program.ts'

const COUNT = 70
const seriesOf = (observations, id) =>
  filled((id.includes(' -') ? flagTrack : commandTrack)(observations, id), observations.releases.length)
const addAt = (since) => (program, at) => at >= since && program.option('--new', 'Some prose')

describe('the sweep', () => {
  it('finds every boundary exactly, wherever flags and commands arrive, show and leave', async () => {
    const position = fc.integer({ min: 0, max: COUNT - 1 })
    const life = fc.record({ since: position, shown: position, until: fc.integer({ min: 0, max: 2 * COUNT }) })
    await fc.assert(
      fc.asyncProperty(life, life, position, async (flag, inner, command) => {
        // A name is found if help lists it on an anchor, or if it is guessed on a release that has it.
        const has = ({ since, until }, at) => since <= at && at <= since + until
        const build = (program, at) => {
          if (has(flag, at)) program.addOption(hidden('--flag <x>').hideHelp(at < flag.shown))
          if (at < command) return
          const sub = program.command('sub').action(() => {})
          if (at >= inner.since) sub.addOption(hidden('--inner').hideHelp(at < inner.shown))
        }
        const guesses = { [`1.0.${flag.since}`]: ['claude --flag'], newest: ['claude sub --inner'] }
        const { observations } = await sweepFake(COUNT, build, { guesses })
        const truth = (test) => releasesOf(COUNT).map((_, at) => test(at))
        expect(seriesOf(observations, 'claude --flag')).to.eql(truth((at) => has(flag, at)))
        expect(seriesOf(observations, 'claude sub')).to.eql(truth((at) => at >= command))
        expect(seriesOf(observations, 'claude sub --inner')).to.eql(truth((at) => at >= Math.max(command, inner.since)))
      }),
      runs(15),
    )
  })

  it('installs the anchors and three releases for one boundary', async () => {
    const { visits } = await sweepFake(65, addAt(21))
    const between = new Set(visits.map(({ version }) => Number(version.split('.')[2])).filter((at) => at % 8 !== 0))
    expect([...between]).to.have.members([20, 22, 21])
  })

  it('leaves a bracket where a release crashes, and never takes that for absence', async () => {
    const through = (run, at) => (at === 20 || at === 21 ? async () => ({ exit: null, stdout: '', stderr: '' }) : run)
    const { observations, visits } = await sweepFake(40, addAt(21), { through })
    expect(changesOf(seriesOf(observations, 'claude --new'))).to.eql([{ from: 19, to: 22, arrives: true }])
    expect(visits.find(({ version }) => version === '1.0.20').unanswered).to.include('help claude')
  })

  it('goes round a release that cannot be fetched', async () => {
    const through = (run, at) => {
      if (at === 20) throw new Error('gone')
      return run
    }
    const { observations, visits } = await sweepFake(40, addAt(22), { through })
    expect(changesOf(seriesOf(observations, 'claude --new'))).to.eql([{ from: 21, to: 22, arrives: true }])
    expect(visits.filter(({ error }) => error?.en === 'gone')).to.have.length(1)
  })

  it('asks only the releases that are named', async () => {
    const { visits } = await sweepFake(40, addAt(21), { only: ['1.0.23'] })
    expect(new Set(visits.map(({ version }) => version))).to.eql(new Set(['1.0.23']))
  })

  it('resumes from its files, which hold no prose, and asks no older release again', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'observed '))
    try {
      const first = await sweepFake(40, addAt(21))
      writeObservations(folder, first.observations)
      expect(readObservations(folder).answers).to.eql(first.observations.answers)
      expect(readFileSync(join(folder, 'help.json'), 'utf8'))
        .to.include('--new')
        .and.not.include('prose')

      const { visits } = await sweepFake(43, addAt(21), { observations: readObservations(folder, releasesOf(43)) })
      expect(new Set(visits.map(({ version }) => version))).to.eql(new Set(['1.0.40', '1.0.42']))
    } finally {
      rmSync(folder, { recursive: true })
    }
  })
})
