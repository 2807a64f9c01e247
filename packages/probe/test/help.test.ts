import { expect } from 'chai'
import { flagFacts, helpFacts, rowFacts, usageOf } from '../src/help.ts'

describe('reading help', () => {
  const terms = [
    ['--quiet', '', ['flag --quiet none']],
    ['-q, --quiet', '', ['flag -q none', 'flag --quiet none', 'alias -q --quiet']],
    ['--dir <paths...>', '', ['flag --dir many', 'label --dir paths']],
    ['--on [a|b]', '', ['flag --on optional', 'label --on a|b']],
    ['--log[=<filter>]', '', ['flag --log optional', 'label --log filter']],
    ['--[no-]tint', '', ['flag --tint none', 'flag --no-tint none']],
    [
      '--x',
      'Words (choices: "a", "b",\n  default: "a")',
      ['flag --x none', 'choice --x a', 'choice --x b', 'default --x a'],
    ],
    ['--x', 'Words (default: 30)', ['flag --x none', 'default --x 30']],
    ['--x', 'Words (default: some words)', ['flag --x none']],
    ['--x', 'Words (default: "/sandbox")', ['flag --x none']],
  ]
  for (const [term, about, facts] of terms) {
    it(JSON.stringify([term, about]), () => expect(flagFacts(term, about)).to.have.members(facts))
  }

  it('takes no flag from a description or an example', () => {
    const page = `Usage: claude pack|p [options] <name> [rest...]

Examples:
  --example  is not a row of flags

Options:
  --long-name-of-a-flag
      Set below, and see
      --other
  -h, --help   Display help for command

Commands:
  add|a [options] <x>  Secret words
`
    expect(usageOf(page)).to.eql([['pack', 'p']])
    expect(helpFacts(page)).to.have.members([
      'argument 0 one',
      'label 0 name',
      'argument 1 any',
      'label 1 rest',
      'flag --long-name-of-a-flag none',
      'flag -h none',
      'flag --help none',
      'alias -h --help',
      'command add',
      'also-for add a',
      'mentions --example',
      'mentions --other',
    ])
  })

  it('reads a subcommand from a page that is written by hand', () => {
    const page = 'Usage: claude svc\n\nCommands:\n  halt [id]   Words\n            --all   Words\n  go   Words\n'
    expect(helpFacts(page)).to.include.members(['own-parser', 'command halt', 'command go'])
    expect(rowFacts(page, 'halt')).to.eql(['argument 0 optional', 'label 0 id', 'flag --all none'])
  })
})
