// Gives the man pages to the real formatters.
import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'chai'
import { AWKWARD, KILN_PROJECT } from '../support/kiln.ts'
import { user } from '../support/product.ts'

for (const lang of ['en', 'zh']) {
  describe(`the man pages in ${lang}`, () => {
    const me = user(KILN_PROJECT)
    const folder = join(me.home, 'man')
    const env = { PATH: process.env['PATH'], LC_ALL: 'C.UTF-8', MANPATH: folder, MANWIDTH: '200' }
    const run = (tool: string, args: string[]) => spawnSync(tool, args, { env, cwd: folder, encoding: 'utf8' })
    const write = (target: string) =>
      expect(me.run(['docs', '--format', 'man', '--out', folder, '--lang', lang, '--target', target]).exit).to.equal(0)

    for (const target of ['0.2.9', '2.1', 'latest']) {
      it(`pass mandoc's lint for ${target}`, () => {
        write(target)
        const pages = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => /\.\d$/.test(name))
        expect(pages).to.include('man1/claude.1')
        expect(run('mandoc', ['-Tlint', '-Wwarning', ...pages])).to.include({ stdout: '', stderr: '', status: 0 })
      })
    }

    it('are found by man, which warns of nothing', () => {
      write('latest')
      for (const name of ['claude', 'cmddict', 'claude-agents', 'claude-slash-commands', 'claude-hook-events']) {
        expect(run('man', ['--warnings', name]))
          .to.include({ stderr: '', status: 0 })
          .and.property('stdout')
          .include(name.toUpperCase())
      }
    })

    it("show an entry's text as it was written", () => {
      const { stdout } = me.run(['man', 'kiln', '--lang', lang], { env })
      expect(stdout).to.include(AWKWARD).and.include("'br").and.include('a\\b')
    })
  })
}
