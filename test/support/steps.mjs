// Runs inside the sandbox: it takes the steps one after another, and prints what each did.
import { spawnSync } from 'node:child_process'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'

const LOG = '/sandbox/.stand-in/requests'
const outcomes = {}
let last = ''

for (const [name, { line, remove, cwd = '/sandbox/work' }] of Object.entries(
  JSON.parse(readFileSync('steps.json', 'utf8')),
)) {
  if (remove) rmSync(remove)
  writeFileSync(LOG, '')
  // The id of a background session is known only once it has started.
  const [file, ...args] = line.map((word) => (word === '{id}' ? last : word))
  const { status, stdout, stderr } = spawnSync(file, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] })
  last = /claude attach (\w+)/.exec(stdout)?.[1] ?? last
  outcomes[name] = { exit: status, stdout, stderr, requests: readFileSync(LOG, 'utf8').split('\n').filter(Boolean) }
}
writeFileSync('outcomes.json', JSON.stringify(outcomes))
