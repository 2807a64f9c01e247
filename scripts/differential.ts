// npm run differential -- [--seed WORD] [--jobs N] [--all] RELEASE:LINES...
// Compares verdicts with real releases, and prints each miss and the totals. --all also prints what is left out.
import { parseArgs } from 'node:util'
import { describeTrial, tally, type Trial, tryLines } from '@cmddict/probe/differential'
import { generateLines } from '@cmddict/probe/differential-lines'
import { requireSandbox } from '@cmddict/probe/sandbox'
import { dictionary } from '../test/support/dictionary.ts'
import { RELEASES } from '../test/support/releases.ts'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: '1' }, jobs: { type: 'string', default: '2' }, all: { type: 'boolean' } },
})
const queue = positionals.map((word) => /^(\d+\.\d+\.\d+):(\d+)$/.exec(word))
if (queue.length === 0 || queue.includes(null) || !(Number(values.jobs) >= 1)) {
  console.error('usage: npm run differential -- [--seed WORD] [--jobs N] [--all] RELEASE:LINES...')
  process.exit(2)
}
requireSandbox()

function summarise(name: string, trials: Trial[]): string {
  const { counted, missed, falseErrors } = tally(trials)
  const agreed = counted.length - missed.length
  const had = (conduct: Trial['conduct']): string =>
    `${trials.filter((one) => one.conduct === conduct).length} ${conduct}`
  return (
    `${name}: ${agreed} of ${counted.length} agree (${((100 * agreed) / counted.length).toFixed(2)}%), ` +
    `${falseErrors.length} wrongly rejected; ${had('refused')}; ` +
    `left out: ${had('wants-account')}, ${had('wants-something')}, ${had('silent')}`
  )
}

const all: Trial[] = []
async function work(): Promise<void> {
  for (let next = queue.shift(); next; next = queue.shift()) {
    const [, release = '', count] = next
    const trials = await tryLines(
      dictionary,
      release,
      generateLines(dictionary, release, values.seed, Number(count)),
      RELEASES,
    )
    const { counted, missed } = tally(trials)
    const shown = trials.filter((trial) => missed.includes(trial) || (values.all && !counted.includes(trial)))
    console.log([...shown.map(describeTrial), summarise(release, trials)].join('\n'))
    all.push(...trials)
  }
}
await Promise.all(Array.from({ length: Number(values.jobs) }, work))
console.log(summarise('all', all))

const { counted, missed, falseErrors } = tally(all)
process.exitCode = Number(falseErrors.length > 0 || missed.length > counted.length / 100)
