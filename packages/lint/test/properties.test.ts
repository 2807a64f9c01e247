import { expect } from 'chai'
import fc from 'fast-check'
import { quoteWord } from '@cmddict/core'
import { runs } from '../../../test/support/property.ts'
import { FILES } from './file-samples.ts'
import { SHELL } from './shell-samples.ts'
import { lintText, marked } from './support.ts'

const settings = runs(60)
const SHARDS = [
  ...Array.from('"\'`\\\n\t (){}[]<>|&;#$=:,*中😀\0\r'),
  '$(',
  '${',
  '${{',
  '<<E',
  '```',
  'claude ',
  ' --zz',
  '\\\n',
  '\ufdd0',
]

describe('the extractors', function () {
  this.timeout(settings.numRuns * 2000)
  for (const [name, samples] of Object.entries({ 'a.sh': Object.values(SHELL).flat(), ...FILES })) {
    if (name === 'bin/run') continue
    it(`keep every position inside a damaged ${name}`, async () => {
      const edit = fc.tuple(fc.nat(), fc.nat(4), fc.constantFrom('', ...SHARDS))
      const property = fc.asyncProperty(
        fc.constantFrom(...samples),
        fc.array(edit, { maxLength: 6 }),
        async (sample, edits) => {
          const text = edits.reduce((sofar, [place, cut, shard]) => {
            const at = place % (sofar.length + 1)
            return sofar.slice(0, at) + shard + sofar.slice(at + cut)
          }, marked(sample).text)
          const lines = text.split(/\r?\n/)
          for (const { line, column, endColumn } of (await lintText(name, text)).findings) {
            expect(line).to.be.within(1, lines.length)
            expect([column, endColumn].toSorted((one, other) => one - other)).to.deep.equal([column, endColumn])
            expect(column).to.be.within(1, lines[line - 1]!.length + 1)
          }
        },
      )
      await fc.assert(property, settings)
    })
  }

  it('point at the word through any nesting and any prompt', async () => {
    const wrappers = [
      (line: string) => `bash -c ${quoteWord(line)}`,
      (line: string) => `ssh host "${line.replaceAll(/[\\"$`]/g, '\\$&')}"`,
      (line: string) => `x=$(${line})`,
      (line: string) => `eval ${quoteWord(line)}`,
    ]
    const prompt = fc.array(fc.constantFrom(...SHARDS.slice(0, 24))).map((parts) => `a${parts.join('')}`)
    const property = fc.asyncProperty(
      prompt,
      fc.array(fc.constantFrom(...wrappers), { maxLength: 3 }),
      fc.boolean(),
      async (words, layers, inJson) => {
        const script = layers.reduce((line, wrap) => wrap(line), `claude -p ${quoteWord(words)} --zz`)
        const text = inJson ? JSON.stringify({ scripts: { a: script } }) : script
        const { findings } = await lintText(inJson ? 'package.json' : 'a.sh', text)
        expect(
          findings.map(({ line, column }) => text.split('\n')[line - 1]!.slice(column - 1, column + 3)),
        ).to.deep.equal(['--zz'])
      },
    )
    await fc.assert(property, settings)
  })

  const repeat = (count: number, line: (index: number) => string) =>
    Array.from({ length: count }, (_, index) => line(index)).join('\n')
  const bombs: [string, string][] = [
    ['a.sh', `A="claude -p"\n${repeat(200, () => 'A="$A $A"')}\n$A`],
    ['a.sh', `${repeat(60, (n) => `f${n}() { f${n + 1} "$@"; f${n + 1} "$@"; claude; }`)}\nf0`],
    ['a.sh', `a=()\n${repeat(200, (n) => `if t${n}; then a+=(--verbose); fi`)}\nclaude "\${a[@]}"`],
    ['a.sh', `${'$('.repeat(2000)}claude`],
    ['a.sh', `${'eval '.repeat(5000)}claude`],
    ['Makefile', `A = claude $(A) $(A)\na:\n\t$(A)`],
    [
      '.gitlab-ci.yml',
      `a0: &a0 [claude]\n${repeat(40, (n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(200)}]`)}\nb:\n  script: *a40`,
    ],
    ['package.json', `{"claude": ${'['.repeat(100_000)}`],
    ['a.py', `def f(a): return f(a) + f(a)\nsubprocess.run(["claude"] + f(1))\n${'['.repeat(3000)}`],
    ['a.md', `\`\`\`\n${repeat(2000, () => '" claude (')}\n\`\`\``],
  ]
  for (const [name, text] of bombs) {
    it(`end on ${name}: ${text.slice(0, 40).replaceAll('\n', ' ')}`, async () => {
      expect((await lintText(name, text)).files).to.equal(1)
    })
  }
})
