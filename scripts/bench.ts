// Measures the installed product, and prints a Markdown table. Arguments pick some of the groups.
import { rmSync } from 'node:fs'
import { commandFigures } from './bench/commands.ts'
import { install } from './bench/install.ts'
import { lintFigures } from './bench/lint.ts'
import type { Bench, Figure } from './bench/measure.ts'
import { scaleFigures } from './bench/scale.ts'

const GROUPS: Record<string, (bench: Bench) => Figure[]> = {
  commands: commandFigures,
  scale: scaleFigures,
  lint: lintFigures,
}

const wanted = process.argv.slice(2)
const bench = await install()
try {
  console.log('| Work | Measured | Goal |\n|---|---|---|')
  for (const [name, figures] of Object.entries(GROUPS)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue
    for (const { work, measured, unit, atMost } of figures(bench)) {
      console.log(
        `| ${work} | ${Number(measured.toPrecision(3))} ${unit} | ${atMost}${measured > atMost ? ', missed' : ''} |`,
      )
    }
  }
} finally {
  rmSync(bench.home, { recursive: true, force: true })
}
