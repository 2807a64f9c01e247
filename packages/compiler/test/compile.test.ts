import { indexSource, serializeIndex } from '@cmddict/compiler'
import { createDictionary } from '@cmddict/core'
import { expect } from 'chai'
import fc from 'fast-check'
import { compileFiles, SUMMARY } from '../../../test/support/entries.ts'
import { runs } from '../../../test/support/property.ts'

const BASE = {
  'toy.yaml': `format: 1\nkind: program\nnames: [toy]\n${SUMMARY}\n`,
  'box.yaml': `format: 1\nkind: command\nparent: toy\nnames: [box]\nsince: 1.2.0\nevidence: docs\n${SUMMARY}\n`,
}
/** `more` starts on line 6. */
const flag = (more = '') => `format: 1\nkind: flag\nparent: toy box\nnames: [--x]\n${SUMMARY}\n${more}\n`
const rule = (parts) => `constraints:\n  - { id: a, message: { en: A., zh: 甲。 }, ${parts} }`
const withFile = (text) => compileFiles({ ...BASE, 'x.yaml': text })

describe('the compiler', () => {
  const bomb = Array.from(
    { length: 12 },
    (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}, *a${n}, *a${n}]`,
  ).join('\n')
  const faulty = {
    'broken YAML': [flag('related: [a'), /^x\.yaml:\d+: /],
    'an unknown key': [flag('hiden: true'), /^x\.yaml:6: hiden: .*Did you mean `hidden`/],
    'a key of another kind': [flag('blocks: true'), /^x\.yaml:6: .*not for this kind/],
    'a missing translation': [flag('pitfalls:\n  - en: Only English.'), /^x\.yaml:7: .*`zh` translation is missing/],
    'a gate without evidence': [flag('since: 1.3.0'), /^x\.yaml:6: since: .*evidence/],
    'a release that is a number': [flag('since: 1.3\nevidence: docs'), /^x\.yaml:6: since: 1\.3 is neither/],
    'a gate that ends before it starts': [
      flag('since: 1.4.0\nuntil: 1.3.0\nevidence: docs'),
      /^x\.yaml:7: .*later than/,
    ],
    'a flag older than its command': [flag('since: 1.1.0\nevidence: docs'), /^x\.yaml:6: .*older than `toy box`/],
    'a dangling id': [flag('related:\n  - toy bax'), /^x\.yaml:7: .*Did you mean `toy box`/],
    'a dangling flag': [flag(rule('requires: --y, otherwise: rejected')), /^x\.yaml:7: .*`--y` refers to nothing/],
    'a dangling error': [
      flag(rule('requires: --x, otherwise: { verdict: rejected, error: e }')),
      /`e` refers to nothing/,
    ],
    'a constraint with no rule': [flag(rule('otherwise: rejected')), /^x\.yaml:7: .*one of `requires`/],
    'a bad pattern': [flag('looksLike: "("'), /^x\.yaml:6: looksLike/],
    'an option that collides': [flag(`options:\n  - { names: [--o, --x], ${SUMMARY} }`), /^x\.yaml:7: .*collides/],
    'an id defined twice': [BASE['box.yaml'], /^x\.yaml:4: .*already defined in box\.yaml/],
    'a second document, even a broken one': [`${flag()}\n---\na: [`, /one YAML document/],
    'a newer format': [flag().replace('format: 1', 'format: 2'), /^x\.yaml:1: .*needs a newer cmddict/],
    'UTF-16': [Buffer.from(`\ufeff${flag()}`, 'utf16le'), /x\.yaml is not UTF-8/],
    'a file past the size limit': [flag(`# ${'x'.repeat(2 ** 20)}`), /larger than the limit of 1 MB/],
    'nesting past the limit': [
      flag(`usage: ${'['.repeat(5000)}${']'.repeat(5000)}`),
      /nested deeper than the limit of 64/,
    ],
    'aliases past the limit': [`a0: &a0 [x]\n${bomb}`, /aliases expand past the limit of 100/],
    'an alias inside itself': ['a: &a [*a]', /aliases expand/],
  }
  for (const [name, [text, fault]] of Object.entries(faulty)) {
    it(`names ${name}`, () => expect(withFile(text).faults[0]).to.match(fault as RegExp))
  }

  it('reads a file with a byte-order mark, CRLF and a v before a release like a clean one', () => {
    const clean = flag(
      'since: 1.3.0\nevidence: docs\ndescription:\n  en: |\n    One\n    line.\n  zh: |\n    一\n    行。',
    )
    const messy = withFile(`\ufeff${clean.replace('1.3.0', 'v1.3.0').replaceAll('\n', '\r\n')}\r\n\r\n`)
    expect(messy).to.eql(withFile(clean))
    expect(messy.entries.at(-1)?.description).to.eql({ en: 'One line.', zh: '一行。' })
  })

  it("gives a flag its command's gate, and a program the releases that its gates name", () => {
    const dictionary = createDictionary([indexOf(withFile(flag('until: 2.0.0\nevidence: docs')).entries)])
    expect(dictionary.get('toy box --x')?.gate).to.eql([
      { since: { at: '1.2.0', evidence: 'docs' }, until: { at: '2.0.0', evidence: 'docs' } },
    ])
    expect(dictionary.program('toy').releases.map(({ version }) => version)).to.eql(['0.0.0', '1.2.0', '2.0.0'])
  })

  it('never throws on a damaged file, and keeps each fault inside it', () => {
    const whole = flag(
      `value: { name: v }\nchoices: [a, b]\n${rule('when: { not: --x }, value: { is: choice }, otherwise: [misread]')}`,
    )
    const piece = fc.constantFrom(
      '',
      ':',
      '\n',
      ' ',
      '[',
      '{',
      '*a',
      '&a ',
      '- ',
      '"',
      'null',
      '1',
      '__proto__',
      '---\n',
    )
    const property = fc.property(fc.nat(whole.length), fc.nat(12), piece, (at, length, put) => {
      const text = whole.slice(0, at) + put + whole.slice(at + length)
      for (const fault of withFile(text).faults)
        expect(Number(/^x\.yaml:(\d+):/.exec(fault)?.[1])).to.be.within(1, text.split('\n').length)
    })
    fc.assert(property, runs(150))
  })
})

function indexOf(entries) {
  const bytes = Buffer.from(serializeIndex(entries))
  return indexSource((start, end) => bytes.toString('utf8', start, end))
}
