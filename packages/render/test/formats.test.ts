import { verbatim } from '@cmddict/core'
import { expect } from 'chai'
import fc from 'fast-check'
import { runs } from '../../../test/support/property.ts'
import { manFiles } from '../src/man/pages.ts'
import { paragraphs } from '../src/man/roff.ts'
import { renderMarkdown } from '../src/markdown/article.ts'
import { markdownFiles } from '../src/markdown/files.ts'
import { edition } from './fixture.ts'

describe('man pages', () => {
  it('are those of the target', () => {
    const shared = ['man1/kiln.1', 'man7/kiln-slash-commands.7', 'man7/kiln-hook-events.7']
    expect([...manFiles(edition('1.0.0'), 'en').keys()]).to.have.members(shared)
    const older = manFiles(edition('1.2.0'), 'en')
    expect([...older.keys()]).to.have.members([...shared, 'man1/kiln-fire.1'])
    expect(older.get('man1/kiln-fire.1')).to.include('2020-01-03 "Kiln 1.2.0"').and.not.include('fast')
  })

  it('let no text become a request or an escape', () => {
    const words = fc.string({ unit: fc.constantFrom('.', "'", '\\', '\n', '`', '- ', '"', 'so', ' ', '\r', '，') })
    fc.assert(
      fc.property(words, (text) => {
        const lines = paragraphs(verbatim(text), 'en').filter((line) => line !== '.PP' && line !== '.IP \\(bu 2')
        return lines.every((line) => /^(?![.' ])(?:[^\\\n\r]|\\(?:[e&:-]|f[BR]|\((?:aq|dq|ga)))+$/.test(line))
      }),
      runs(500),
    )
  })
})

describe('Markdown', () => {
  const markdown = (article) =>
    renderMarkdown(
      { title: 't', tags: [], summary: verbatim(''), sections: [], ...article },
      { lang: 'en', href: () => undefined },
    )
  const section = (layout, row) => ({ sections: [{ key: 'k', heading: verbatim('h'), layout, rows: [row] }] })

  for (const [article, expected] of [
    [
      { summary: verbatim('<script> a|b $(x) *y* [a](b) &amp;') },
      String.raw`\<script\> a\|b \$(x) \*y\* \[a\](b) \&amp;`,
    ],
    [{ summary: verbatim('# a\n\n1. b\n\n---\n\n    c') }, '\\# a\n\n1\\. b\n\n\\---\n\nc'],
    [{ summary: verbatim('`<b>|`') }, '`<b>|`'],
    [section('terms', { term: '`a`' }), '## h\n\n- `` `a` ``'],
    [section('examples', { term: '```\n<b>' }), '## h\n\n````\n```\n<b>\n````'],
    [section('list', { term: 'javascript:x', url: 'javascript:x' }), '## h\n\n- `javascript:x`'],
  ] as const) {
    it(`writes ${JSON.stringify(expected)}`, () => expect(markdown(article)).to.equal(`# t\n\n${expected}\n`))
  }

  it('links only to pages that the target has', () => {
    const files = markdownFiles(edition('1.2.0'), 'zh')
    const links = [...files.values()].flatMap((text) => [...text.matchAll(/`\]\(([^)]+)\)/g)].map(([, link]) => link))
    expect([...new Set(links), 'README.md']).to.have.members([...files.keys()])
    expect([...files.values()].join('')).not.to.include('--fast')
  })
})
