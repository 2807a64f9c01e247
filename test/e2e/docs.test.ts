// Each `console` block in the README and docs shows what the product prints. UPDATE=1 rewrites the blocks.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { readTypedLine, textOf } from '@cmddict/core'
import { expect } from 'chai'
import { route } from '../../packages/cli/src/route.ts'
import { dictionary } from '../support/dictionary.ts'
import { ROOT, user } from '../support/product.ts'

const SAMPLE = /^```console\n\$ (cmddict .*)\n((?:(?!```).*\n)*)```$/gm
/** A block that follows `<!-- file: NAME -->` is a file for the page's samples. */
const FILE = /^<!-- file: (\S+) -->\n+```\w*\n((?:(?!```).*\n)*)```$/gm

const pages = ['README.md', 'CONTRIBUTING.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)]

describe('the docs', () => {
  for (const page of pages.filter((name) => name.endsWith('.md'))) {
    const path = join(ROOT, page)

    it(`${page} shows what the product prints`, () => {
      const text = readFileSync(path, 'utf8')
      const me = user(Object.fromEntries([...text.matchAll(FILE)].map(([, name, content]) => [name, content])))
      const fresh = text.replaceAll(SAMPLE, (_, line) => {
        const { stdout, stderr } = me.run(readTypedLine(dictionary, line)!.args as string[])
        return `\`\`\`console\n$ ${line}\n${stderr}${stdout}\`\`\``
      })
      if (process.env['UPDATE']) writeFileSync(path, fresh)
      expect(readFileSync(path, 'utf8')).to.equal(fresh)
    })

    it(`${page} links to files that exist`, () => {
      const links = [...readFileSync(path, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => link)
      expect(links.filter((link) => !existsSync(join(dirname(path), link)))).to.eql([])
    })
  }
})

describe("the examples of cmddict's own commands", () => {
  for (const { run } of dictionary.all().flatMap(({ examples = [] }) => examples)) {
    const args = run?.startsWith('cmddict ') ? readTypedLine(dictionary, run)?.args : undefined
    if (!args) continue
    it(`${run} is a right call`, () => {
      const { wrong } = route(dictionary, args.map(textOf))
      expect(wrong?.message).to.equal(undefined)
    })
  }
})
