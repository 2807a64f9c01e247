import { expect } from 'chai'
import { FILES } from './file-samples.ts'
import { SHELL } from './shell-samples.ts'
import { lintText, marked } from './support.ts'

function itFinds(name: string, sample: string) {
  it(sample.replaceAll(/\s+/g, ' ').slice(-110), async () => {
    const { text, places } = marked(sample)
    for (const variant of [text, text.replaceAll('\n', '\r\n')]) {
      const { findings } = await lintText(name, variant)
      const found = findings.map(({ line, column, severity }) => `${line}:${column} ${severity}`)
      expect([...new Set(found)], findings.map(({ message }) => message.en).join(' ')).to.deep.equal(places)
    }
  })
}

describe('lint of shell', () => {
  for (const [topic, samples] of Object.entries(SHELL)) {
    describe(topic, () => samples.forEach((sample) => itFinds('a.sh', sample)))
  }
})

for (const [name, samples] of Object.entries(FILES)) {
  describe(`lint of ${name}`, () => samples.forEach((sample) => itFinds(name, sample)))
}
