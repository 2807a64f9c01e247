import { expect } from 'chai'
import { user } from '../support/product.ts'

describe('the library', () => {
  let cmddict
  before(async () => {
    cmddict = await import('cmddict')
  })

  it('says whether a release takes some arguments', () => {
    const args = ['agents', '--json', '--all']
    expect(['2.1.168', '2.1.169'].map((release) => cmddict.accepts(args, release))).to.eql([false, true])
    expect(cmddict.check(args, { target: '2.1' })).to.include({ verdict: 'rejected', requires: '>=2.1.169' })
  })

  it('judges only the context that it is given', () => {
    const args = ['-p', 'hi', '--system-prompt-file', 'missing.txt']
    expect([{}, { cwd: user().cwd }].map((options) => cmddict.check(args, options).verdict)).to.eql([
      'accepted',
      'rejected',
    ])
    expect([{}, { stdin: false }].map((options) => cmddict.check(['-p'], options).verdict)).to.eql([
      'unknown',
      'rejected',
    ])
  })

  it('finds the installed release', async () => {
    const me = user()
    expect(await cmddict.installedRelease(me.env)).to.equal(undefined)
    me.install('2.1.204')
    expect(await cmddict.installedRelease(me.env)).to.equal('2.1.204')
  })

  it('gives entries and releases', () => {
    expect([cmddict.entry('claude mcp add').kind, cmddict.releases()[0].version]).to.eql(['command', '0.2.9'])
  })
})
