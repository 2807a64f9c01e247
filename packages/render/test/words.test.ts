import { createDictionary, sourceOf } from '@cmddict/core'
import { expect } from 'chai'
import { candidates } from '../src/completion/candidates.ts'
import { lookUpTerm, settle } from '../src/term.ts'
import { dictionary, kiln } from './fixture.ts'

describe('a term', () => {
  const resolve = (term: string, within = dictionary) => settle(lookUpTerm(within, 'kiln', [term]).best, '1.6.0').id

  for (const [term, id] of [
    ['kiln', 'kiln'],
    ['fire', 'kiln fire'],
    ['/fire', 'kiln /fire'],
    ['ignite', 'kiln /fire'],
    [' KILN  bake -f ', 'kiln fire --fast'],
    ['heat', 'kiln fire --heat'],
    ['--heat=low', 'kiln fire --heat'],
    ['before-fire', 'kiln BeforeFire'],
    ['--slow', 'kiln fire --slow'],
  ]) {
    it(`"${term}" is ${id}`, () => expect(resolve(term)).to.equal(id))
  }

  for (const [term, message] of [
    ['FIRE', /Several.*\n- `kiln fire`: .*\n- `kiln \/fire`/],
    ['frie --haet', /Did you mean `fire --heat`/],
    ['--fire', /No entry is named `--fire`/],
    ['constructor', /cmddict search -- constructor/],
    ['', /No entry/],
  ] as const) {
    it(`"${term}" is refused`, () => expect(() => resolve(term)).to.throw(message))
  }

  it('is found without reading unrelated entries', () => {
    const source = sourceOf(dictionary.all())
    const read = new Set<string>()
    const load = (slot: number) => (read.add(source.load(slot).id), source.load(slot))
    resolve('heat', createDictionary([{ ...source, load }]))
    expect([...read]).to.eql(['kiln fire --heat'])
  })
})

describe('a Tab', () => {
  const cases: [string, string, string | string[]][] = [
    ['1.0.0', 'kiln ', []],
    ['1.2.0', 'kiln ', ['fire']],
    ['1.3.0', 'kiln ', ['fire', 'bake']],
    ['1.1.0', 'kiln fire -', ['--slow', '--peek', '--heat']],
    ['1.6.0', 'kiln bake -', ['--fast', '-f', '--vent', '--peek', '--heat']],
    ['1.2.0', 'kiln fire --heat ', ['low', 'warm']],
    ['1.6.0', 'kiln fire --heat=', ['--heat=low', '--heat=high']],
    ['1.6.0', 'kiln --s', ['--shelf']],
    ['1.6.0', 'kiln --shelf ', 'directory'],
    ['1.6.0', 'kiln --recipe=a', 'file'],
    ['1.6.0', 'kiln --glaze fire f', ['fire']],
    ['1.6.0', 'kiln fire -- -', []],
    ['1.6.0', 'other ', []],
  ]
  for (const [release, line, expected] of cases) {
    it(`after "${line}" on ${release}`, async () => {
      const words = line.split(' ')
      const request = { dictionary, main: kiln, current: words.pop()!, installed: () => Promise.resolve(release) }
      const offer = await candidates(request, words)
      expect(typeof offer === 'string' ? offer : offer.map(({ word }) => word)).to.eql(expected)
    })
  }
})
