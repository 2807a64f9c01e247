import { fullMessage, takeOptions } from '@cmddict/core'
import { expect } from 'chai'
import { folderWith } from '../../../test/support/context.ts'
import { dictionary, judged, TERMINAL } from './toy.ts'

const one = { text: '$X', prefix: '', many: false }
const many = { text: '$@', prefix: '', many: true }

describe('check', () => {
  // The line, the target, the verdict, and what the first diagnostic says.
  const table = [
    ['--new', '1.2.0', 'accepted'],
    ['--new', '1.1.0', 'rejected', /needs toy 1\.2\.0.*1\.1\.0 exits 3: no --new/],
    ['--old', '1.2.0', 'rejected', /removed in toy 1\.2\.0.*Use `--new`/],
    ['--back', '1.0.0', 'accepted'],
    ['--back', '1.2.0', 'rejected', /needs toy 2\.0\.0/],
    ['--vague', '1.0.0', 'rejected'],
    ['--vague', '1.2.0', 'unknown', /\(1\.0\.0, 1\.3\.0\]/],
    ['--vague', '1.3.0', 'accepted'],
    ['--qiuet', 'latest', 'rejected', /Did you mean `--quiet`/],
    ['--loud', 'latest', 'rejected', /Hinted/],
    ['--quiet=1', 'latest', 'rejected', /takes no value/],
    ['--constructor --__proto__', 'latest', 'rejected'],
    ['--bogus --help', 'latest', 'accepted'],
    ['--version --name', 'latest', 'accepted'],
    ['--mode x --help', 'latest', 'rejected', /Choose one of: a, b/],
    ['--mode b', '1.3.0', 'rejected', /`b` needs toy 2\.0\.0/],
    ['--name a --name b', 'latest', 'accepted', /only its last value/],
    ['late', '1.3.0', 'misread', /needs toy 2\.0\.0/],
    ['signin', 'latest', 'misread', /Hinted/],
    ['box', 'latest', 'rejected', /needs a subcommand/],
    ['box ad', 'latest', 'rejected', /no known subcommand/],
    ['box put x --quiet', 'latest', 'rejected'],
    ['box add', 'latest', 'rejected', /needs <what>/],
    ['bxo', 'latest', 'rejected', /Did you mean `box`/],
    ['innre', 'latest', 'accepted'],
    ['--away --bogus', 'latest', 'misread', /fails later/],
    ['box add x --away', 'latest', 'misread'],
    ['--away --batch', 'latest', 'rejected'],
    ['--away --raw', 'latest', 'accepted'],
    ['--raw', 'latest', 'rejected'],
    ['--name a --spare a', 'latest', 'rejected'],
    ['--name a --spare b', 'latest', 'accepted'],
    ['--spare 1 --spare b', 'latest', 'accepted'],
    ['--spare b --spare 1 --help', 'latest', 'rejected'],
    ['wild --anything', 'latest', 'unknown'],
    ['/go', '1.0.0', 'misread'],
    ['/mine', 'latest', 'unknown'],
    [['--tools', 'a', 'do it now'], 'latest', 'misread', /`--tools` takes "do it now"/],
    ['--data {"a":{}}', '1.3.0', 'misread', /`a\.size` is required/],
    ['--data {"a":{"size":"1"}}', '2.0.0', 'rejected', /must be number, not string/],
    ['--schema {"type":"object","$id":"a"}', 'latest', 'accepted'],
    ['--schema {"$id":"a"}', 'latest', 'accepted'],
    ['--schema {"x-foo":1}', 'latest', 'rejected', /x-foo/],
    ['--stream --batch', 'latest', 'rejected'],
    ['--stream', 'latest', 'accepted'],
    ['--stream --batch box add x', 'latest', 'accepted'],
    // Newer than the dictionary, only a word that was never seen is in doubt.
    ['--qiuet', '3.0.0', 'unknown', /Did you mean `--quiet`/],
    ['--mode z', '3.0.0', 'unknown'],
    ['box fresh', '3.0.0', 'unknown'],
    ['--old', '3.0.0', 'rejected'],
    ['--fresh value --stream --batch', '3.0.0', 'rejected'],
    // A word that is not known causes no error, and hides none that is certain.
    [['--stream', '--batch', many], 'latest', 'unknown'],
    [['--mode', one], 'latest', 'unknown'],
    [[one, '--force'], 'latest', 'unknown'],
    [['box', one, '--whatever'], 'latest', 'unknown'],
    [['box', 'add', many], 'latest', 'unknown'],
    [[many, '--bogus'], 'latest', 'rejected'],
    [[{ text: '--bogus=$X', prefix: '--bogus=', many: false }], 'latest', 'rejected'],
  ]
  for (const [args, target, verdict, says] of table) {
    it(`${JSON.stringify([args, target])} is ${JSON.stringify(verdict)}`, () => {
      const report = judged(args, target)
      expect(report.verdict).to.equal(verdict)
      if (says) expect(fullMessage(report.diagnostics[0], 'en')).to.match(says)
    })
  }

  it('looks for the file that a value stands for', () => {
    const context = { ...TERMINAL, ...folderWith({ 'roles/a.md': '' }) }
    expect(['a', 'b'].map((role) => judged(['--role', role], 'latest', context).verdict)).to.eql([
      'accepted',
      'rejected',
    ])
  })

  it('says which releases accept a line', () => {
    const lines = ['-q', '--new', '--old', '--back', '--vague', '--new --old']
    expect(lines.map((line) => judged(line).requires)).to.eql([
      '*',
      '>=1.2.0',
      '<1.2.0',
      '<1.1.0 || >=2.0.0',
      '>=1.3.0',
      '<0.0.0',
    ])
  })

  it('names the releases of a range that each diagnostic holds for', () => {
    const found = judged('--data []', '>=1.1').diagnostics.map(({ verdict, releases }) => [verdict, releases])
    expect(found).to.eql([
      ['misread', '>=1.1.0 <=1.3.0'],
      ['rejected', '>=2.0.0 <=2.1.0'],
    ])
  })

  it('only warns of what depends on a context that is not known', () => {
    expect(judged('--stream', 'latest', {}).diagnostics[0]).to.include({ severity: 'warning', verdict: 'unknown' })
    expect(judged('--stream', 'latest', { ...TERMINAL, tty: false }).verdict).to.equal('rejected')
    expect(judged('--stream', 'latest', { tty: false, setting: () => true }).verdict).to.equal('accepted')
  })

  it('judges a path only where it can look', () => {
    expect(
      [{}, folderWith({ a: '' }), folderWith()].map((context) => judged('--config a', 'latest', context).verdict),
    ).to.eql(['accepted', 'accepted', 'rejected'])
  })

  it('offers a replacement only for a certain rename', () => {
    expect(['--old', '--qiuet'].map((line) => judged(line).diagnostics[0].replacement)).to.eql(['--new', undefined])
  })
})

describe('takeOptions', () => {
  for (const [line, left] of [
    ['--ours 1 -q', '-q'],
    ['-q --ours=1 hi', '-q hi'],
    ['--name --ours', '--name --ours'],
    ['-- --ours 1', '-- --ours 1'],
    ['--tools a --ours 1 hi -q', '--tools a -q -- hi'],
    ['--debug --ours 1 hi', '--debug -- hi'],
    ['--tools=a --ours 1 hi', '--tools=a hi'],
    ['box add --ours 1', 'box add --ours 1'],
  ]) {
    it(`leaves "${left}" of "${line}"`, () =>
      expect(takeOptions(dictionary, 'toy', line.split(' '), []).args.join(' ')).to.equal(left))
  }
})
