import { expect } from 'chai'
import { parseListing } from '../src/listing.ts'

const SELF = 'This session: w-55 [04fe9f] (the name other sessions use to message it)\n\n'
const listed = (...rows) =>
  `${SELF}Other Claude sessions (${rows.length}):\n${rows.map((row) => `  ${row}\n`).join('')}`

describe('parseListing', () => {
  for (const [row, group, peer] of [
    [
      '[idle]  ·  docs  ·  /src/my site  ·  started 29s ago',
      'local',
      { name: 'docs', status: 'idle', cwd: '/src/my site', started: '29s ago' },
    ],
    ['[busy]  ·  a  ·  完成  ·  C:\\src  ·  started 1m ago', 'local', { name: 'a  ·  完成', cwd: 'C:\\src' }],
    ['[idle]  ·  cloud  ·  /src  ·  started 1m ago', 'local', { name: 'cloud' }],
    ['[idle]  ·  (unnamed session)  ·  started 1m ago', 'local', { name: '(unnamed session)', started: '1m ago' }],
    ['[idle]  ·  nightly  ·  cloud', 'cloud', { name: 'nightly' }],
    ['[offline]  ·  laptop  ·  Remote Control', 'remoteControl', { name: 'laptop', status: 'offline' }],
  ] as const) {
    it(`reads ${row}`, () => {
      const { groups } = parseListing(listed(row).replaceAll('\n', '\r\n'))
      expect(groups).to.have.all.keys(group)
      expect(groups[group][0]).to.include({ ...peer, text: row })
    })
  }

  it('keeps the name of the session that asked out of the text', () => {
    const { self, text, notes } = parseListing(`${listed('[idle]  ·  docs  ·  /src')}\nSome details are withheld.\n`)
    expect(self).to.equal('w-55 [04fe9f]')
    expect(text).to.not.include('w-55')
    expect(notes).to.deep.equal(['Some details are withheld.'])
  })

  it('reads an empty listing', () => {
    const empty = `${SELF}No subagents, teammates or other Claude sessions — peer messaging itself is available.\n`
    expect(parseListing(empty)).to.deep.include({ groups: {}, text: '' })
  })

  for (const text of [
    '',
    'ok',
    SELF,
    'Unknown command: /peers',
    "/peers isn't available in this environment.",
    'No subagents or other sessions: messaging is unavailable.',
  ] as const) {
    it(`takes ${JSON.stringify(text)} for no listing`, () => expect(parseListing(text)).to.equal(undefined))
  }
})
