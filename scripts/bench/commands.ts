// Each command against `node -e 0`.
import { dirname, join } from 'node:path'
import { standIn, writeFile } from './install.ts'
import { medians, type Bench, type Figure, type Timed } from './measure.ts'

const LINE = ['--', 'claude', '-p', 'Sum up', '--output-format', 'json', '--max-turns', '3']
const SCHEMA = '{"type":"object","properties":{"name":{"type":"string"}},"required":["name"]}'

export function commandFigures(bench: Bench): Figure[] {
  const { home } = bench
  const configured = dirname(writeFile(join(home, 'configured/.cmddictrc.yaml'), 'lang: en\n'))
  const script = { CMDDICT_CLAUDE_BIN: standIn(join(home, 'script/claude'), 'echo []') }
  const cases: [string, number, string[], Omit<Timed, 'command'>?][] = [
    ['One Tab completion', 1.5, ['__complete', '--', 'claude', '--out']],
    ['Tab on every flag of `claude`', 1.5, ['__complete', '--', 'claude', '--']],
    ['`check`', 2, ['check', ...LINE]],
    ['`check`, where `claude` is a script that must be asked', 2, ['check', ...LINE], { env: script }],
    ['`check` with a configuration file', 3, ['check', ...LINE], { cwd: configured }],
    ['`check` of a line with `--json-schema`', 6, ['check', ...LINE, '--json-schema', SCHEMA]],
    ['`explain`', 2, ['explain', ...LINE]],
    ['`show`', 2, ['show', '--json-schema']],
    ['`list`', 4, ['list']],
    ['`search`', 4, ['search', 'background', 'session']],
    ['`history`', 4, ['history', 'agents']],
    ['`diff`, first release to last', 4, ['diff', '0.2.9', 'latest']],
    ["A plugin's `--help`", 3.2, ['agents', '--help']],
    ['A launch with no plugin', 3.2, ['run', '--', 'claude', 'mcp', 'list']],
    ['A launch through `agents`', 3.2, ['agents', '--json']],
    ['A launch through `print`', 3.2, ['-p', 'hi']],
  ]
  const timed = cases.map(([, , args, more]) => ({ command: ['cmddict', ...args], ...more }))
  const [node = 0, ...times] = medians(bench, [{ command: ['node', '-e', '0'] }, ...timed])
  console.error(`node -e 0: ${(node * 1000).toFixed(1)} ms`)
  return cases.map(([work, atMost], index) => ({
    work,
    atMost,
    measured: (times[index] ?? 0) / node,
    unit: 'x `node -e 0`',
  }))
}
