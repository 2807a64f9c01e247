import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { compileOrFail } from '@cmddict/compiler'
import { createDictionary, sourceOf } from '@cmddict/core'
import { expect } from 'chai'
import { Option } from 'commander'
import { contradictions } from '../src/contradictions.ts'
import { gateFor } from '../src/spans.ts'
import { updateGates } from '../src/update-gates.ts'
import { setKey } from '../src/yaml-edit.ts'
import { hidden, releasesOf, sweepFake } from './fake-program.ts'

describe('a gate', () => {
  const observed = { evidence: 'observed' }
  const changelog = { evidence: 'changelog' }
  // Each release has the thing (+), lacks it (-) or was not asked (.).
  const cases = [
    ['is left out where every release has the thing', '+++', { since: '1.0.1', ...changelog }, {}],
    ['is exact between neighbours', '-++-', {}, { since: '1.0.1', until: '1.0.3', ...observed }],
    ['is a bracket over releases that were not asked', '-..+', {}, { since: '1.0.0..1.0.3', ...observed }],
    ['has spans if the thing came back', '+-+', {}, { spans: [{ until: '1.0.1' }, { since: '1.0.2' }], ...observed }],
    ['overrules the changelog', '--+', { since: '1.0.1', ...changelog }, { since: '1.0.2', ...observed }],
    ['keeps a date inside a bracket', '-..+', { since: '1.0.2', ...changelog }, { since: '1.0.2', ...changelog }],
    [
      'keeps a date before the first answer',
      '...+',
      { since: '1.0.1', ...changelog },
      { since: '1.0.1', ...changelog },
    ],
    [
      'keeps a bracket before the first answer',
      '...+',
      { since: '1.0.0..1.0.2', ...changelog },
      { since: '1.0.0..1.0.2', ...changelog },
    ],
    [
      'ends a bracket at the first answer',
      '..++',
      { since: '1.0.0..1.0.3', ...changelog },
      { since: '1.0.0..1.0.2', ...changelog },
    ],
    ['is kept for what was never seen', '---', { until: '1.0.1', ...changelog }, { until: '1.0.1', ...changelog }],
    [
      'keeps a wider claim if absence is doubtful',
      '--+',
      { since: '1.0.1', ...changelog },
      { since: '1.0.1', ...changelog },
      true,
    ],
    [
      'drops a narrower claim all the same',
      '-++',
      { since: '1.0.2', ...changelog },
      { since: '1.0.1', ...observed },
      true,
    ],
  ]
  for (const [name, answers, written, gate, doubtful] of cases) {
    it(name, () => {
      const series = answers.split('').map((mark) => ({ '+': true, '-': false })[mark])
      const derive = (from) => JSON.parse(JSON.stringify(gateFor(series, from, releasesOf(series.length), doubtful)))
      expect(derive(written)).to.eql(gate)
      expect(derive(gate)).to.eql(gate)
    })
  }
})

describe('setting a key', () => {
  const cases = [
    [
      'names: [a] # note\nsummary:  two\n  lines\n',
      [],
      'since',
      '1.0.1',
      'names: [a] # note\nsince: 1.0.1\nsummary:  two\n  lines\n',
    ],
    ['names: [a]\r\nsince: 1.0.1\r\nx: y\r\n', [], 'since', undefined, 'names: [a]\r\nx: y\r\n'],
    ['names: [a]\r\nx: y\r\n', [], 'hidden', true, 'names: [a]\r\nhidden: true\r\nx: y\r\n'],
    ['choices:\n  - a\n# why\nx: y\n', [], 'choices', ['a', 'true'], 'choices: [a, "true"]\n# why\nx: y\n'],
    [
      'flags:\n  - names: [a]\n    x: y\n',
      ['flags', 0],
      'value',
      { name: 'n' },
      'flags:\n  - names: [a]\n    value: { name: n }\n    x: y\n',
    ],
    ['flags:\n  - { x: y }\n', ['flags', 0], 'hidden', true, 'flags:\n  - { x: y, hidden: true }\n'],
  ]
  for (const [text, path, key, value, result] of cases) {
    it(JSON.stringify([key, text]), () => expect(setKey(text, path, key, value)).to.equal(result))
  }
})

describe('updating a folder of entries', () => {
  const words = 'summary: { en: Words., zh: 文字。 }'
  const flag = (names, more = '') => `format: 1\nkind: flag\nparent: claude\nnames: [${names}]\n${more}${words}\n`
  const files = {
    'claude.yaml': `format: 1\nkind: program\nnames: [claude]\ntitle: Fake\nversionArgs: [-v]\narguments: [{ name: prompt, arity: optional }]\n${words}\n`,
    'help.yaml': flag('--help, -h'),
    'print.yaml': flag('--print'),
    'cwd.yaml': flag('--cwd, -c'),
    'continue.yaml': flag('--continue, -c'),
    'debug.yaml': flag('--debug', 'value: { name: filter, arity: optional }\n'),
    'mode.yaml': flag('--mode', 'value: { name: mode }\nchoices: [a]\n'),
    'invented.yaml': flag('--invented'),
    'sub.yaml': `format: 1\nkind: command\nparent: claude\nnames: [sub]\narguments: [{ name: who }]\n${words}\nflags:\n  - names: [--secret]\n    ${words}\n`,
  }
  function build(program, at) {
    program.option(at < 5 ? '-c, --cwd' : '-c, --continue').option(at < 9 ? '--debug' : '--debug [filter]')
    program.addOption(new Option('--mode <m>').choices(at < 11 ? ['a'] : ['a', 'b']).default(at < 13 ? 'a' : 'b'))
    if (at >= 18) program.option('--wordless')
    if (at < 3) return
    const sub = program.command(at < 7 ? 'sub <who>' : 'sub [who]').action(() => {})
    if (at >= 6) sub.alias('s')
    if (at >= 15) sub.addOption(hidden('--secret <n>'))
  }

  let folder, observations, before, update
  const disagreements = () => contradictions(createDictionary([sourceOf(compileOrFail(folder))]), observations)
  beforeEach(async () => {
    folder = mkdtempSync(join(tmpdir(), '条目 '))
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text)
    ;({ observations } = await sweepFake(20, build, { guesses: { newest: ['claude sub --secret'] } }))
    before = disagreements()
    update = updateGates(folder, observations)
  })
  afterEach(() => rmSync(folder, { recursive: true }))

  it('ends every contradiction but the missing entry', () => {
    expect(before).to.include.members([
      'claude --cwd: 1.0.5 lacks it',
      'claude --mode: 1.0.11 has choice b',
      'claude sub: 1.0.7 has arguments (optional)',
    ])
    expect(disagreements()).to.eql(['claude --wordless: 1.0.18 has it'])
    expect(update.missing).to.eql(['claude --wordless'])
    expect(update.unseen).to.eql(['claude --invented'])
  })

  it('writes short gates', () => {
    expect(readFileSync(join(folder, 'continue.yaml'), 'utf8')).to.equal(
      flag('--continue, -c', 'since: 1.0.5\nevidence: observed\n'),
    )
    expect(readFileSync(join(folder, 'sub.yaml'), 'utf8')).to.include(
      'since: 1.0.15\n    evidence: observed\n    hidden: true\n    value: { name: n }',
    )
  })

  it('changes nothing the second time', () => expect([...updateGates(folder, observations).changed.keys()]).to.eql([]))
})
