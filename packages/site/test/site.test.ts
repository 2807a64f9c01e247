import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, posix } from 'node:path'
import { runInNewContext } from 'node:vm'
import { createDictionary, sourceOf, verbatim, type Entry, type Program } from '@cmddict/core'
import { expect } from 'chai'
import { siteFiles } from '../src/index.ts'

const HOSTILE = `</script><script>alert("x")</script> $(id) | ' \\ &amp;`
const since = (at: string) => [{ since: { at, evidence: 'observed' as const } }]

const program = (id: string, versions: string[]): Program => ({
  id,
  kind: 'program',
  names: [{ name: id }],
  title: id,
  summary: verbatim('A program.'),
  versionArgs: [],
  releases: versions.map((version) => ({ version })),
})
const flag = (parent: string, name: string, rest: Partial<Entry> = {}): Entry => ({
  id: `${parent} ${name}`,
  kind: 'flag',
  parent,
  names: [{ name }],
  summary: { en: 'A flag.', zh: '一个 flag。' },
  ...rest,
})

const tea = program('tea', ['1.0.0', '1.1.0', '2.0.0'])
const own = [
  tea,
  flag('tea', '--milk', {
    gate: since('1.1.0'),
    description: verbatim('Unlike `--Milk`, or `--lemon`.'),
    value: [{ name: 'amount', arity: 'one', gate: since('2.0.0') }],
  }),
  flag('tea', '--Milk'),
  flag('tea', '--<b>', {
    summary: verbatim(HOSTILE),
    description: verbatim(`${HOSTILE}\n- \`${HOSTILE}\``),
    usage: [HOSTILE],
    examples: [{ run: `tea ${HOSTILE}`, expect: { '1.0.0': 'accepted', '2.0.0': 'rejected' } }],
    history: [{ release: { at: '2.0.0', evidence: 'docs' }, note: verbatim(HOSTILE) }],
    sources: ['javascript:alert(1)'],
    related: ['tea --gone'],
  }),
]
const ofPlugin = [program('pot', ['0.1.0', '0.2.0']), flag('pot', '--lid', { gate: since('0.2.0') })]

describe('the site of a small dictionary with a plugin', () => {
  let files: Map<string, string>
  const pages = () => [...files].filter(([path]) => path.endsWith('.html'))

  before(() => {
    const assets = mkdtempSync(join(tmpdir(), 'cmddict-'))
    for (const name of ['page.js', 'compare.js', 'playground.js', 'site.css', 'tools.css', 'icon.svg'])
      writeFileSync(join(assets, name), '')
    const dictionary = createDictionary([sourceOf(own), sourceOf(ofPlugin)])
    files = new Map(siteFiles(dictionary, tea, assets))
    rmSync(assets, { recursive: true })
  })

  it('has a page for each entry in each language, also where file names ignore case', () => {
    const paths = new Set([...files.keys()].filter((path) => path.includes('entry/')).map((path) => path.toLowerCase()))
    expect(paths.size).to.equal(2 * (own.length + ofPlugin.length))
  })

  it('links only to its own files, by relative paths', () => {
    for (const [path, content] of pages()) {
      for (const [, to] of content.matchAll(/ (?:href|src)="([^"#]+)/g)) {
        expect(to, path).to.not.match(/^\//)
        expect([...files.keys()], path).to.include(posix.join(posix.dirname(path), to))
      }
    }
  })

  it("keeps an entry's text as text", () => {
    for (const [path, content] of pages()) expect(content, path).to.not.match(/<script>|--<b>|alert\("/)
    expect(files.get('entry/flag.tea.~3c~b~3e~.html'))
      .to.include('&lt;script&gt;alert(&quot;x&quot;)')
      .and.include('&amp;amp;')
  })

  it('hands the browser the entries unchanged', () => {
    const json = runInNewContext(`${files.get('assets/dictionary.js')}JSON.stringify(cmddictEntries)`)
    expect(JSON.parse(json)).to.deep.equal([...own, ...ofPlugin])
  })

  it('leaves out empty sections', () => {
    const ids = [...files.get('entry/flag.tea.milk.html')!.matchAll(/<section id="(\w+)"/g)].map(([, id]) => id)
    expect(ids).to.deep.equal(['description', 'usage', 'history'])
  })

  it('links the code that names an entry, and no other', () => {
    expect(files.get('entry/flag.tea.milk.html')).to.include(
      'Unlike <a href="flag.tea._milk.html"><code>--Milk</code></a>, or <code>--lemon</code>.',
    )
  })

  it('keeps the usage of each release beside the general one', () => {
    expect(files.get('entry/flag.tea.milk.html')).to.include('data-for="1 2"><pre class="usage">tea --milk</pre>')
  })

  it("lists a plugin's program, and gives it its own releases", () => {
    expect(files.get('index.html')).to.include('entry/flag.pot.lid.html')
    expect(files.get('zh/matrix.pot.html')).to.include('data-gate="0:absent 1:present"')
  })
})
