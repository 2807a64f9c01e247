// The part of `runWithStandIn` that runs inside the sandbox: it serves the API for as long as the command runs.
import { spawn } from 'node:child_process'
import { appendFileSync } from 'node:fs'
import { startStandInApi } from './stand-in-api.ts'

const [log = '', rules = '', file = '', ...args] = process.argv.slice(2)
await startStandInApi(JSON.parse(rules), (request) => appendFileSync(log, `${JSON.stringify(request)}\n`))
spawn(file, args, { stdio: 'inherit' }).on('exit', (exit) => process.exit(exit ?? 1))
