import { explain, fails, isFailure, parseTarget, quoteWord, read, readTypedLine, worstVerdict } from '@cmddict/core'
import { expect } from 'chai'
import { Command, Option } from 'commander'
import fc from 'fast-check'
import semver from 'semver'
import { runs } from '../../../test/support/property.ts'
import { dictionary, judged, TERMINAL, toy } from './toy.ts'

const versions = toy.releases.map(({ version }) => version)
const lineOf = (word) => fc.array(word, { maxLength: 7 })

const GRAMMAR =
  '-b -q -bq -bz -n -nx -qnx -bn --name --name=x --name= -d -dx --debug --debug=x -t --tools --tools=a --quiet=1 --zz - -- x y box add put -f --force --mode a z'
const grammarWord = fc.constantFrom(...GRAMMAR.split(' '))
const anyWord = fc.oneof(
  grammarWord,
  fc.constantFrom(...'--new --old --back --vague b --stream --data [] late wild /go --help --version'.split(' ')),
  fc.string({ unit: 'binary', maxLength: 5 }),
  fc.record({ text: fc.constant('$X'), prefix: fc.constantFrom('', '-', '-n', '--name=', 'a b '), many: fc.boolean() }),
)

/** The same program in commander itself. Gives the options that it read, or undefined if it refuses the line. */
function byCommander(args) {
  const program = new Command()
    .exitOverride()
    .configureOutput({ writeOut() {}, writeErr() {} })
    .enablePositionalOptions()
    .allowExcessArguments(false)
  program
    .argument('[prompt]')
    .option('-b, --batch')
    .option('-q, --quiet')
    .option('-n, --name <n>')
    .option('-d, --debug [d]')
    .option('-t, --tools <t...>')
  program.addOption(new Option('--mode <m>').choices(['a', 'b'])).action(() => {})
  program
    .command('box')
    .command('add')
    .alias('put')
    .argument('<what>')
    .argument('[rest...]')
    .option('-f, --force')
    .action(() => {})
  try {
    return program.parse(args, { from: 'user' }).opts()
  } catch {
    return undefined
  }
}

describe('properties of the engine', () => {
  it('refuses the lines that commander refuses, and reads the same values from the others', () => {
    const property = fc.property(lineOf(grammarWord), (args) => {
      const options = byCommander(args)
      expect(judged(args).verdict === 'rejected').to.equal(options === undefined)
      const { flags } = read(dictionary, { program: 'toy', args, context: {} }, '2.1.0').line
      const valuesOf = (id) =>
        flags.filter(({ entry }) => entry.id === id).flatMap(({ values }) => values.map(({ word }) => word))
      if (options)
        expect([valuesOf('toy --name').at(-1), valuesOf('toy --tools')]).to.eql([options.name, options.tools ?? []])
    })
    fc.assert(property, runs(3000))
  })

  it('gives a range the worst verdict of its releases, and `requires` only releases that do not fail', () => {
    const property = fc.property(lineOf(anyWord), fc.subarray(versions, { minLength: 1 }), (args, chosen) => {
      const report = judged(args, chosen.join(' || '))
      expect(report.verdict).to.equal(worstVerdict(chosen.map((version) => judged(args, version).verdict)))
      for (const version of versions) {
        const { verdict } = judged(args, version)
        if (verdict !== 'unknown') expect(semver.satisfies(version, report.requires)).to.equal(!fails(verdict))
      }
    })
    fc.assert(property, runs(500))
  })

  it('points inside the line, and explains each word once', () => {
    const property = fc.property(lineOf(anyWord), fc.constantFrom(...versions), (args, version) => {
      for (const { index, through } of judged(args, version).diagnostics)
        expect([-1 <= index, index <= through, through < args.length]).not.to.include(false)
      expect(explain(dictionary, { program: 'toy', args, context: TERMINAL }, version)).to.have.length(args.length + 1)
    })
    fc.assert(property, runs(1000))
  })

  it('reads back the words that it quoted', () => {
    const property = fc.property(
      lineOf(fc.string({ unit: fc.constantFrom(...'a \'"\\$`|#;\n中'.split('')) })),
      (args) => {
        expect(readTypedLine(dictionary, ['toy', ...args.map(quoteWord)].join(' '))?.args).to.eql(args)
      },
    )
    fc.assert(property, runs(500))
  })

  it('turns any text into known releases or a clear failure', () => {
    const property = fc.property(
      fc.string({ unit: fc.constantFrom('1', '2', '0', '.', 'x', '>', '<', '=', '^', '~', ' ', '||', '-', 'v') }),
      (text) => {
        let releases
        try {
          ;({ releases } = parseTarget(toy, text))
        } catch (error) {
          return isFailure(error)
        }
        return releases.length > 0 && releases.every((version) => versions.includes(version))
      },
    )
    fc.assert(property, runs(2000))
  })
})

describe('parseTarget', () => {
  for (const [typed, releases, beyond = false] of [
    ['v1.2.0', ['1.2.0']],
    [' V1.2.0\r\n', ['1.2.0']],
    ['1.2.0 (Toy Program)', ['1.2.0']],
    ['LATEST', ['2.1.0']],
    ['2', ['2.0.0', '2.1.0']],
    ['1.2.7', ['1.2.0']],
    ['9.0.0', ['2.1.0'], true],
    ['>=9', ['2.1.0'], true],
  ] as const) {
    it(`reads ${JSON.stringify(typed)}`, () => expect(parseTarget(toy, typed)).to.deep.include({ releases, beyond }))
  }
  for (const typed of ['', 'soon', '0.1.0', '>2 <1'])
    it(`refuses "${typed}"`, () => expect(() => parseTarget(toy, typed)).to.throw(/target|older/))
})
