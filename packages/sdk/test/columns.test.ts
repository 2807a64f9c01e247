import { columns, displayWidth, printable, wrap } from '@cmddict/sdk/columns'
import { expect } from 'chai'
import fc from 'fast-check'
import { runs } from '../../../test/support/property.ts'

describe('columns', () => {
  it('aligns Chinese by its width', () => {
    expect(
      columns(
        [
          ['会话', 'a'],
          ['id', 'b'],
        ],
        80,
      ),
    ).to.equal('会话  a\nid    b')
  })

  it('never starts a line with a closing mark', () => {
    expect(wrap('一二三四，五六。', 8)).to.eql(['一二三', '四，五', '六。'])
  })

  it('wraps within the width and loses nothing', () => {
    const text = fc.string({
      unit: fc.constantFrom('word ', 'a ', '中', '文，', '（注', '😀 '),
      maxLength: 60,
      size: 'max',
    })
    const property = fc.property(text, fc.integer({ min: 10, max: 40 }), (words, width) => {
      const lines = wrap(words, width)
      expect(lines.join('').replaceAll(' ', '')).to.equal(words.replaceAll(' ', ''))
      for (const line of lines) expect(displayWidth(line)).to.be.at.most(width)
    })
    fc.assert(property, runs(300))
  })

  it('shows control characters as escapes', () => {
    expect(printable('a\u001b[2J\u0007\u009b\rb\n')).to.equal('a\\u001b[2J\\u0007\\u009b\\u000db\n')
  })
})
