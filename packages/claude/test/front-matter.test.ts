import { expect } from 'chai'
import { readFrontMatter } from '../src/front-matter.ts'

// Each of these was loaded, or left out, by real releases.
describe('readFrontMatter', () => {
  for (const [text, data] of [
    ['\uFEFF--- \r\nname: a\r\n---  \r\nbody', { name: 'a' }],
    [
      '---\ndescription: Use when: a thing\ntools: [Read]\n---\n',
      { description: 'Use when: a thing', tools: ['Read'] },
    ],
    ['---\ndescription: [x] thing\ntools: *\n---\n', { description: '[x] thing', tools: '*' }],
    ['---\nname: a\nname: b\n---\n', { name: 'b' }],
    ['---\ntools:\n\t- Read\n---\n', { tools: ['Read'] }],
    ['---\ndescription: a --- b\nname: a\n---\n', { description: 'a' }],
    ['\n---\nname: a\n---\n', undefined],
    ['---\nname: a\n', undefined],
  ] as const) {
    it(`reads ${JSON.stringify(text)}`, () => expect(readFrontMatter(text, 'a.md')?.data).to.deep.equal(data))
  }

  it('counts lines from the top of the file', () => {
    expect(readFrontMatter('---\nname: a\ntools: b\n---\n', 'a.md').lineOf(['tools'])).to.equal(3)
    expect(() => readFrontMatter('---\nname: a\ndescription: "b\n---\n', 'a.md')).to.throw(/^a\.md:\d/)
  })
})
