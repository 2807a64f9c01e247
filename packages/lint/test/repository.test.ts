import { chmodSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { createDictionary, sourceOf, verbatim, type Entry, type Program } from '@cmddict/core'
import { expect } from 'chai'
import { compiled } from '../../../test/support/dictionary.ts'
import { applyFixes, lint, type LintResult } from '../src/index.ts'
import { folderOf, lintFiles, optionsFor, RELEASE } from './support.ts'

const PACKAGE = '@anthropic-ai/claude-code'
const BAD = 'claude --zz\n'
const POST = 'claude ultrareview 1 --post\n'
const manifest = (range: string) => JSON.stringify({ devDependencies: { [PACKAGE]: range } })
const places = ({ findings }: LintResult) => findings.map(({ file, line, severity }) => `${file}:${line} ${severity}`)

describe('a file that is nested without end', () => {
  for (const [name, text] of Object.entries({
    'a.sh': `claude ${'$('.repeat(1_000_000)}`,
    'a.yml': `script: claude\nb:\n${'- '.repeat(1_000_000)}`,
  })) {
    it(`is reported, and costs ${name} alone`, async () => {
      const { findings } = await lintFiles({ [name]: text, 'b.sh': BAD })
      expect(findings.map(({ code }) => code)).to.eql(['too-complex', 'unknown-flag'])
    })
  }
})

describe('the target of a repository', () => {
  const lock = `{"packages": {\n"node_modules/${PACKAGE}": {\n"version": "2.1.120"}}}`
  const cases: [Record<string, string>, string, string][] = [
    [{ 'package.json': manifest('2.1.120') }, '2.1.120', 'package.json:1'],
    [{ 'package.json': manifest('~2.0.1') }, '2.0.77', 'package.json:1'],
    [{ 'package.json': manifest('^2.1.0'), 'package-lock.json': lock }, '2.1.120', 'package-lock.json:3'],
    [
      { 'package.json': manifest('^2.1.0'), 'yarn.lock': `"${PACKAGE}@^2.1.0":\r\n  version "2.1.120"` },
      '2.1.120',
      'yarn.lock:2',
    ],
    [
      { 'package.json': manifest('^2.1.0'), 'pnpm-lock.yaml': `packages:\n  '${PACKAGE}@2.1.120':` },
      '2.1.120',
      'pnpm-lock.yaml:2',
    ],
    [{ Dockerfile: `FROM a\nARG V=2.1.120\nRUN npm i -g ${PACKAGE}@\${V}` }, '2.1.120', 'Dockerfile:3'],
    [{ 'setup.sh': 'curl -fsSL https://claude.ai/install.sh | bash -s 2.1.120' }, '2.1.120', 'setup.sh:1'],
    [{ 'README.md': `\`\`\`sh\nnpm i -g ${PACKAGE}@2.1.120\n\`\`\`` }, RELEASE, 'dictionary'],
    [{ 'setup.sh': `# npm i -g ${PACKAGE}@2.1.120\nnpm i -g ${PACKAGE}@$V` }, RELEASE, 'dictionary'],
  ]
  for (const [files, name, source] of cases) {
    it(`is ${name} with ${Object.keys(files).join(' and ')}`, async () => {
      const { target } = await lintFiles(files)
      expect(target.name).to.equal(name)
      expect(target.source.en).to.contain(source)
    })
  }

  const files = {
    'package.json': manifest('2.1.120'),
    'ci/old.sh': POST,
    'new.sh': `npm i -g ${PACKAGE}@2.1.227\n${POST}`,
  }
  it("gives way to a file's own pin", async () => {
    expect(places(await lintFiles(files))).to.deep.equal(['ci/old.sh:1 error'])
  })
  it('gives way to a stated target', async () => {
    expect(places(await lintFiles(files, '2.1.226'))).to.deep.equal(['ci/old.sh:1 error', 'new.sh:2 error'])
  })
  it('holds when one file is linted', async () => {
    expect((await lint(['ci/old.sh'], optionsFor(folderOf(files)))).target.name).to.equal('2.1.120')
  })
  it('comes from no folder beside the path, outside a repository', async () => {
    const targetWith = async (pinning: string) => {
      const folder = folderOf({ 'a/b/old.sh': POST, [pinning]: manifest('2.1.120') })
      rmSync(join(folder, '.git'), { recursive: true })
      return (await lint(['a/b'], optionsFor(folder))).target.origin
    }
    expect([await targetWith('a/package.json'), await targetWith('other/package.json')]).to.eql(['pin', 'dictionary'])
  })
  it('may be a range, with the releases that each finding holds on', async () => {
    const { findings } = await lintFiles({ 'a.sh': POST }, '>=2.1.220')
    expect(findings.map(({ releases }) => releases)).to.deep.equal(['>=2.1.220 <=2.1.226'])
  })
})

describe('the files that lint reads', () => {
  it('leaves out what git ignores, installed packages and changelogs', async () => {
    const result = await lintFiles({
      '.gitignore': '\ufeffbuild/\r\n*.gen.sh\r\n',
      'sub/.gitignore': '!keep.gen.sh',
      'CHANGELOG.md': `\`\`\`sh\n${BAD}\`\`\``,
      ...Object.fromEntries(
        ['build/a.sh', 'a.gen.sh', 'sub/keep.gen.sh', 'node_modules/a/a.sh', 'a.txt'].map((name) => [name, BAD]),
      ),
    })
    expect(places(result)).to.deep.equal(['sub/keep.gen.sh:1 error'])
  })

  it('loses only the file that it cannot read, and names the cause', async () => {
    const cwd = folderOf({
      'big.sh': BAD.repeat(1_000_000),
      'binary.sh': `\0${BAD}`,
      'gbk.sh': Buffer.from([0x23, 0xd6, 0xd0, 0x0a, ...Buffer.from(BAD)]),
      'good 脚本.sh': `\ufeff${BAD}`,
      'quiet.png': `\0${BAD}`,
      'syntax.sh': `echo "open\n${BAD}`,
      'wide.ps1': Buffer.from(`\ufeff${BAD}`, 'utf16le'),
    })
    symlinkSync('loop.sh', join(cwd, 'loop.sh'))
    symlinkSync('.', join(cwd, 'again'))
    const { findings } = await lint([], optionsFor(cwd))
    const causes = [/10 MB/, /binary/, /not UTF-8/, /no flag `--zz`/, /loop/, /syntax error/, /not UTF-8/]
    expect(findings.map(({ message }, index) => causes[index]?.test(message.en))).to.deep.equal(causes.map(() => true))
    expect(findings.filter(({ severity }) => severity === 'error').map(({ column }) => column)).to.deep.equal([8])
  })

  it("counts the project's settings", async () => {
    const files = { 'ci/a.sh': 'claude -p hi --output-format stream-json' }
    expect(places(await lintFiles(files))).to.deep.equal(['ci/a.sh:1 error'])
    expect(places(await lintFiles({ ...files, '.claude/settings.json': '{"verbose": true}' }))).to.deep.equal([])
  })
})

describe('silencing', () => {
  it('follows comments', async () => {
    const script = [
      '# cmddict-ignore',
      'claude \\',
      '  --zz',
      'claude --zz # cmddict-ignore unknown-flag -- a fork has it',
      'claude --zz # cmddict-ignore other-code',
      'claude --zz',
    ]
    const result = await lintFiles({
      'a.sh': script.join('\n'),
      'b.sh': `${BAD}# cmddict-ignore-file`,
      'c.md': `<!-- cmddict-ignore -->\n\n\`\`\`sh\n${BAD}${BAD}\`\`\`\n\`\`\`sh\n${BAD}\`\`\``,
    })
    expect(places(result)).to.deep.equal(['a.sh:5 error', 'a.sh:6 error', 'c.md:8 error'])
  })

  it('follows the configuration', async () => {
    const overrides = [
      { paths: ['docs/'], severity: { 'unknown-flag': 'warning' as const } },
      { paths: ['docs/old*'], severity: { '*': 'off' as const } },
    ]
    const files = { 'a.sh': BAD, 'docs/a.sh': BAD, 'docs/old.sh': BAD, 'vendor/a.sh': BAD }
    const result = await lintFiles(files, RELEASE, { configuration: { lint: { ignore: ['vendor/**'], overrides } } })
    expect(places(result)).to.deep.equal(['a.sh:1 error', 'docs/a.sh:1 warning'])
  })
})

describe('another program', () => {
  const summary = verbatim('A thing.')
  const releases = ['1.0.0', '2.0.0', '3.0.0', '4.0.0'].map((version) => ({ version }))
  const tool: Program = {
    id: 'tool',
    kind: 'program',
    names: [{ name: 'tool' }],
    title: 'Tool',
    versionArgs: [],
    releases,
    summary,
  }
  const at = (version: string) => ({ at: version, evidence: 'docs' as const })
  const flag = (name: string, more: Partial<Entry>): Entry => ({
    id: `tool ${name}`,
    kind: 'flag',
    parent: 'tool',
    names: [{ name }],
    summary,
    ...more,
  })
  const flags = [
    flag('--old', { gate: [{ until: at('3.0.0') }], replacedBy: 'tool --newer', renamed: true }),
    flag('--newer', { gate: [{ since: at('2.0.0') }] }),
  ]
  const dictionary = createDictionary([sourceOf([...compiled.entries, tool, ...flags])])
  const options = (cwd: string) => ({ dictionary, programs: [tool] as const, cwd })

  it('has a range of releases, and a line at each end of it', async () => {
    const { requires } = await lint([], options(folderOf({ 'a.sh': 'tool\ntool --newer', 'b.sh': 'tool --old' })))
    expect(requires.range).to.equal('>=2.0.0 <3.0.0')
    expect(requires.lower).to.include({ file: 'a.sh', line: 2, token: '--newer', release: '2.0.0' })
    expect(requires.upper).to.include({ file: 'b.sh', line: 1, token: '--old', release: '2.0.0' })
  })

  it('has its renames fixed, with every other byte kept', async () => {
    const script = (name: string) => `\ufeffF=${name} # 中文 --old\r\ntool $F; tool "${name}"; tool $F --ol""d\n\r\n`
    const cwd = folderOf({ 'a.sh': script('--old') })
    chmodSync(join(cwd, 'a.sh'), 0o754)
    expect(applyFixes((await lint([], options(cwd))).findings, cwd)).to.equal(2)
    expect(readFileSync(join(cwd, 'a.sh'), 'utf8')).to.equal(script('--newer'))
    expect(statSync(join(cwd, 'a.sh')).mode & 0o777).to.equal(0o754)
  })
})
