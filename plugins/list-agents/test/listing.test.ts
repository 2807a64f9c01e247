import { expect } from 'chai'
import fc from 'fast-check'
import { runs } from '../../../test/support/property.ts'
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

  it('gives back the name and folder of every row', () => {
    const text = fc.string({ unit: fc.constantFrom(...Array.from('ab 中[]():·😀\\/')), maxLength: 12 })
    const name = text.map((one) => `n${one.replaceAll(/ +/g, ' ')}n`)
    const peer = fc.record({ name, cwd: name.map((one) => `/${one}`), status: fc.constantFrom('idle', 'busy') })
    const property = fc.property(fc.array(peer, { minLength: 1 }), (peers) => {
      const rows = peers.map((one) => [`[${one.status}]`, one.name, one.cwd, 'started 1m ago'].join('  ·  '))
      const { local } = parseListing(listed(...rows)).groups
      expect(local.map(({ name, cwd, status }) => ({ name, cwd, status }))).to.eql(peers.map((one) => ({ ...one })))
    })
    fc.assert(property, runs(100))
  })

  it('invents no row, whatever it is given', () => {
    const shards = [
      SELF,
      'Other Claude sessions (1):',
      'Subagents (2):',
      '\n',
      '\r\n',
      '  ',
      '  ·  ',
      '[idle]',
      '/a',
      'cloud',
    ]
    const printed = fc.array(fc.oneof(fc.constantFrom(...shards), fc.string())).map((parts) => parts.join(''))
    const property = fc.property(printed, (text) => {
      const rows = Object.values(parseListing(text)?.groups ?? {}).flat()
      expect(rows.filter((row) => !text.includes(row.text) || !row.text.includes(row.name))).to.eql([])
    })
    fc.assert(property, runs(300))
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
