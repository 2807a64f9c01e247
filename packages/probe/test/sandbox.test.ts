import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect } from 'chai'
import { requireSandbox, runSandboxed } from '../src/sandbox.ts'

describe('the sandbox', () => {
  it('is required', () => {
    const path = process.env.PATH
    process.env.PATH = join(tmpdir(), 'no-programs-here')
    try {
      expect(requireSandbox).to.throw('bubblewrap')
    } finally {
      process.env.PATH = path
    }
  })

  describe('where bubblewrap works', () => {
    let folder
    before(function () {
      folder = mkdtempSync(join(tmpdir(), '沙箱 '))
      try {
        requireSandbox()
      } catch {
        this.skip()
      }
    })
    after(() => rmSync(folder, { recursive: true }))

    it('has loopback, a home and an environment of its own', async () => {
      process.env.CMDDICT_TEST_SECRET = 'secret'
      const script = `JSON.stringify([Object.keys(os.networkInterfaces()), os.homedir(), process.env.CMDDICT_TEST_SECRET, fs.existsSync(process.argv[1])])`
      const { stdout } = await runSandboxed({ folder }, ['node', '-p', script, folder])
      delete process.env.CMDDICT_TEST_SECRET
      expect(JSON.parse(stdout)).to.eql([['lo'], '/sandbox/home', null, false])
    })

    it('ends a command whose time is up', async () => {
      expect((await runSandboxed({ folder }, ['sleep', '600'], { timeout: 2000 })).exit).to.equal(null)
    })

    it('takes turns in a dialogue', async () => {
      const { stdout } = await runSandboxed({ folder }, ['cat'], { dialogue: { lines: ['a?', 'b?'], reply: '?' } })
      expect(stdout).to.equal('a?\nb?\n')
    })
  })
})
