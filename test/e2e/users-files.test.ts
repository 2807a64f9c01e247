// Each kind of file that users write: as an editor saves it, and past each limit.
import { expect } from 'chai'
import { user } from '../support/product.ts'

const LAUNCH = ['--dry-run', '--target', '2.1.358', '-p', 'hi']
const ENTRY = 'format: 1\nkind: flag\nparent: claude\nnames: [--mine]\nsummary: { en: Mine., zh: 我的。 }\n'

/** The file, a clean text for it, the command that reads it, and a word that shows it was read. */
const YAML = [
  ['.cmddictrc.yaml', 'lang: en\ntarget: 2.1.168\n', ['check', '--', 'claude'], '2.1.168'],
  ['mine/我的 flag.yaml', ENTRY, ['show', '--', '--mine'], 'Mine.'],
  ['我的 schema.yaml', 'type: object\ntitle: Mine\n', [...LAUNCH, '--schema-file', '我的 schema.yaml'], '"Mine"'],
  [
    '我的 agents.yaml',
    'a:\n  description: Mine\n  prompt: p\n',
    [...LAUNCH, '--agents-file', '我的 agents.yaml'],
    '"Mine"',
  ],
] as const
const OTHERS = [
  ['我的 schema.json', '{\n"type": "object"\n}\n', [...LAUNCH, '--schema-file', '我的 schema.json'], '"object"'],
  ['.claude/agents/我的 a.md', '---\nname: mine\ndescription: Mine\n---\nHi\n', ['subagents', '--json'], '"mine"'],
  ['我的 a.sh', 'claude -p hi \\\n  --zz\n', ['lint'], 'a.sh:2:3'],
] as const

function reading(file: string, args: readonly string[]) {
  const me = user(file.startsWith('mine/') ? { '.cmddictrc.json': '{ "entries": ["mine"] }' } : {})
  return (content: string | Uint8Array) => {
    me.write({ [file]: content })
    const { exit, stdout, stderr } = me.run([...args], { env: { NODE_OPTIONS: '--max-old-space-size=128' } })
    return { exit, said: stdout + stderr }
  }
}

describe("users' files", () => {
  for (const [file, text, args, proof] of [...YAML, ...OTHERS]) {
    it(`${file} reads the same with a BOM and CRLF, and is named if it is not UTF-8`, () => {
      const read = reading(file, args)
      const clean = read(text)
      expect(clean.said).to.include(proof)
      expect(read(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`)).to.eql(clean)
      expect(read(Buffer.from(`\ufeff${text}`, 'utf16le')).said).to.include('is not UTF-8')
    })
  }

  const aliases = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`)
  for (const [file, , args] of YAML) {
    it(`${file} is refused past each limit, in 128 MB of heap`, () => {
      const read = reading(file, args)
      for (const [text, cause] of [
        [`# ${'x'.repeat(2 ** 20)}`, 'larger than the limit of 1 MB'],
        [`a: ${'['.repeat(1_000_000)}`, 'nested deeper than the limit of 64'],
        [['a0: &a0 [x]', ...aliases].join('\n'), 'aliases expand past the limit of 100'],
      ]) {
        const { exit, said } = read(text)
        expect([exit, said.includes(cause)], said).to.eql([2, true])
      }
    })
  }
})
