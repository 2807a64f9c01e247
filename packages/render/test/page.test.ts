import { parseTarget, type Kind } from '@cmddict/core'
import { displayWidth } from '@cmddict/sdk/columns'
import { expect } from 'chai'
import fc from 'fast-check'
import { runs } from '../../../test/support/property.ts'
import { renderHelp } from '../src/help.ts'
import { pageOf, parseMarkup, slugOf } from '../src/index.ts'
import { renderArticle } from '../src/terminal/page.ts'
import { dictionary, entry, kiln, PLAIN } from './fixture.ts'

describe('parseMarkup', () => {
  it('reads paragraphs, lists and code, and leaves a lone backtick alone', () => {
    const plain = (text) => ({ text, code: false })
    expect(parseMarkup('Run `a`:\n\n- one\n- it`s\n\nEnd')).to.eql([
      { type: 'paragraph', spans: [plain('Run '), { text: 'a', code: true }, plain(':')] },
      { type: 'list', items: [[plain('one')], [plain('it`s')]] },
      { type: 'paragraph', spans: [plain('End')] },
    ])
  })
})

describe('slugOf', () => {
  for (const [kind, id, slug] of [
    ['flag', 'kiln fire --dryRun', 'flag.kiln.fire.dry_run'],
    ['command', 'kiln --fire', 'command.kiln.--fire'],
    ['slash', 'kiln /fire', 'slash.kiln.fire'],
    ['hook', 'kiln BeforeFire', 'hook.kiln.before_fire'],
    ['command', 'kiln ../窑', 'command.kiln.~2e~~2e~~2f~~7a91~'],
  ] as const) {
    it(`names ${id}`, () => expect(slugOf({ id, kind })).to.equal(slug))
  }

  it('gives safe names that never collide', () => {
    const word = fc.string({ unit: fc.constantFrom(...'aA-_~./窑'.split('')), minLength: 1, maxLength: 3 })
    const starts = { command: '', hook: '', flag: '-', slash: '/' }
    const named = fc
      .tuple(fc.constantFrom(...Object.keys(starts)), fc.array(word, { minLength: 1, maxLength: 2 }), word)
      .map(([kind, above, name]) => ({ kind: kind as Kind, id: `${above.join(' ')} ${starts[kind]}${name}` }))
    const distinct = fc.uniqueArray(named, { minLength: 200, maxLength: 200, selector: ({ kind, id }) => kind + id })
    fc.assert(
      fc.property(distinct, (entries) => {
        const slugs = entries.map(slugOf)
        return new Set(slugs).size === slugs.length && slugs.every((slug) => /^[a-z\d._~-]+$/.test(slug))
      }),
      runs(10),
    )
  })
})

describe('pageOf', () => {
  const rows = (id: string, key: string, releases?: string[]) =>
    pageOf(dictionary, entry(id), releases).sections.find((one) => one.key === key)!.rows

  it('leaves empty sections out', () => {
    const keys = pageOf(dictionary, entry('kiln fire')).sections.map(({ key }) => key)
    expect(keys).to.eql(['description', 'usage', 'flags', 'examples', 'history', 'sources'])
  })

  it('gates an example by the flags and choices in it', () => {
    expect(rows('kiln fire', 'examples').map(({ gate }) => gate?.[0].since?.at)).to.eql([
      undefined,
      '1.4.0',
      '1.3.0',
      undefined,
    ])
  })

  it('shows only the outcome that applies', () => {
    const outcomes = (release) =>
      rows('kiln fire --heat', 'constraints', [release])[0].rows!.map(({ text }) => text!.en)
    expect([outcomes('1.5.0'), outcomes('1.6.0')]).to.eql([['Verdict: misread.'], ['Verdict: rejected.']])
  })

  it('fits a narrow terminal in both languages, with no raw control character', () => {
    for (const one of dictionary.all()) {
      for (const lang of ['en', 'zh'] as const) {
        const text = renderArticle({ lang, colour: false, width: 60 }, pageOf(dictionary, one))
        expect(text.split('\n').filter((line) => displayWidth(line) > 60)).to.eql([])
        expect(text).not.to.include('\u001b')
      }
    }
  })
})

describe('renderHelp', () => {
  const cases: [string, string, string[], string[]][] = [
    ['kiln fire', '1.2.0', ['--slow', 'It heats up.', 'default `warm`'], ['--fast', 'high', '--peek', '--nope']],
    [
      'kiln fire',
      '1.5.0',
      ['-f, --fast', 'it hurries', 'kiln fire --heat high', 'default `low`'],
      ['--slow', 'warm', 'since'],
    ],
    ['kiln fire', '>=1.3.0', ['Hurry. (since 1.4.0)', 'Dawdle. (since 1.1.0, before 1.4.0)'], []],
    ['kiln fire', '1.3.0', ['Open the vent. (since 1.5.0 at the latest)'], []],
    ['kiln fire', '1.0.0', ['`fire` needs Kiln 1.1.0.'], []],
    ['kiln fire --slow', '1.6.0', ['was removed in Kiln 1.4.0', 'Use `--fast` instead.'], []],
    ['kiln fire --vent', '1.3.0', ['is not known'], []],
    ['kiln', '1.2.0', ['kiln [flags] <command>', '  fire  '], ['--secret', 'bake']],
  ]
  for (const [id, target, present, absent] of cases) {
    it(`describes ${id} on ${target}`, () => {
      const help = renderHelp(dictionary, entry(id), parseTarget(kiln, target), { ...PLAIN, width: 200 })
      for (const words of present) expect(help).to.include(words)
      for (const words of absent) expect(help).not.to.include(words)
    })
  }

  it('leaves the same sentence out in Chinese', () => {
    const help = renderHelp(dictionary, entry('kiln fire'), parseTarget(kiln, '1.2.0'), { ...PLAIN, lang: 'zh' })
    expect(help).to.include('先升温。')
  })
})
