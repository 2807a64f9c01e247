import { displayWidth } from '@cmddict/sdk/columns'
import { expect } from 'chai'
import { sessionTable } from '../src/table.ts'

describe('the table of sessions', () => {
  const row = { kind: 'background', cwd: '/src', startedAt: 0 }

  it('lines up Chinese names, and shows control characters as text', () => {
    const rows = [
      { ...row, id: 'a1', name: '修复构建', state: 'blocked', status: 'waiting', waitingFor: 'permission prompt' },
      { ...row, name: 'x\u001b[2J\ny' },
    ]
    const [, ...lines] = sessionTable(rows, 'en', 0).split('\n')
    expect(lines).to.have.length(2)
    expect(displayWidth(lines[0])).to.equal(displayWidth(lines[1]))
    expect(lines[0]).to.include('waiting (permission prompt)')
    expect(lines[1]).to.include(String.raw`x\u001b[2J\ny`)
  })

  for (const [now, age] of [
    [-5000, '0s'],
    [59_999, '59s'],
    [60_000, '1m'],
    [7_200_000, '2h'],
    [90_000_000, '1d'],
  ] as const) {
    it(`gives ${now} ms as ${age}`, () => expect(sessionTable([row], 'en', now)).to.include(` ${age} `))
  }
})
