import { expect } from 'chai'
import { findObstacles } from '../src/obstacles.ts'

const deny = (...rules) => ({ permissions: { deny: rules } })
const inbound = (crossSessionInbound) => ({ crossSessionInbound })

describe('findObstacles', () => {
  for (const [settings, found] of [
    [{ project: deny('SendMessage', 'Bash'), user: deny('ListAgents') }, ['project SendMessage', 'user ListAgents']],
    [{ user: deny('Send*', 'mcp__*', 'SendMessageX', 'Bash(SendMessage)', 5) }, ['user Send*']],
    [{ user: { permissions: { deny: 'SendMessage' }, crossSessionInbound: ['hold'] } }, []],
    [{ managed: inbound('accept'), user: inbound('refuse') }, []],
    [{ managed: inbound('accept'), project: inbound('hold') }, ['project hold']],
    [{ local: inbound('accept'), user: inbound('refuse') }, ['user refuse']],
    [{ local: { isolatePeerMachines: false }, user: { isolatePeerMachines: true } }, ['user true']],
  ] as const) {
    it(`finds ${JSON.stringify(found)} in ${JSON.stringify(settings)}`, () => {
      const files = Object.entries(settings).map(([scope, data]) => ({ scope, path: scope, data }))
      expect(findObstacles(files).map(({ file, value }) => `${file} ${value}`)).to.deep.equal(found)
    })
  }
})
