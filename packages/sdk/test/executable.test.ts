import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { onPath, starterOf } from '@cmddict/sdk/executable'
import { expect } from 'chai'
import { user } from '../../../test/support/product.ts'

describe('executables on Windows', () => {
  const { cwd } = user({
    'tool.cmd':
      '@ECHO off\r\nIF EXIST "%dp0%\\node.exe" (\r\n)\r\nendLocal & "%_prog%"  "%dp0%\\node_modules\\tool\\cli.js" %*\r\n',
    'native.cmd': '@ECHO off\r\n"%dp0%\\node_modules\\tool\\bin\\tool.exe"   %*\r\n',
    'other.cmd': '@echo hello %1\r\n',
  })

  it('finds a batch file on PATH', () => {
    chmodSync(join(cwd, 'tool.cmd'), 0o755)
    expect([...onPath('tool', { PATH: cwd }, 'win32')]).to.eql([join(cwd, 'tool.cmd')])
  })

  it("starts what npm's batch file would, with no shell", () => {
    expect(starterOf(join(cwd, 'tool.cmd'))).to.eql([process.execPath, join(cwd, 'node_modules/tool/cli.js')])
    expect(starterOf(join(cwd, 'native.cmd'))).to.eql([join(cwd, 'node_modules/tool/bin/tool.exe')])
  })

  it('refuses any other batch file', () => {
    expect(() => starterOf(join(cwd, 'other.cmd'))).to.throw(/without a shell/)
  })
})
