// How a look-up, the library, the site and a relay hold up as their input grows.
import { execFileSync } from 'node:child_process'
import { readFileSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { openIndex } from '@cmddict/compiler'
import { DIST } from '../workspace.ts'
import { standIn, writeFile } from './install.ts'
import { median, medians, peakMemory, type Bench, type Figure } from './measure.ts'

const LOOK_UP = ['show', '--json-schema']

/** Installs plugins that each describe a program with so many flags, and gives the variable that selects them. */
function withPlugins(
  { home, cmddict, env }: Bench,
  name: string,
  plugins: number,
  flags: number,
): Record<string, string> {
  const summary = { en: 'A sentence of about the length that a summary has.', zh: '一句长度与普通摘要相当的话。' }
  const folders = Array.from({ length: plugins }, (_, index) => {
    const program = `${name}${index}`
    const folder = join(home, 'plugins', program)
    const entry = {
      format: 1,
      kind: 'program',
      names: [program],
      summary,
      flags: Array.from({ length: flags }, (__, n) => ({ names: [`--flag-${n}`], summary })),
    }
    writeFile(join(folder, 'dictionary/program.yaml'), JSON.stringify(entry))
    writeFile(
      join(folder, 'package.json'),
      JSON.stringify({ name: program, version: '1.0.0', cmddictPlugin: { api: 1, entries: 'dictionary' } }),
    )
    return folder
  })
  const selected = { CMDDICT_DATA_DIR: join(home, `data-${name}`) }
  execFileSync(cmddict, ['plugins', 'install', ...folders], {
    env: { ...process.env, ...env, HOME: process.env['HOME'], ...selected },
    stdio: 'pipe',
  })
  return selected
}

function lookUpFigures(bench: Bench): Figure[] {
  const { size } = openIndex(join(DIST, 'dictionary.index'))
  const variants = [{}, withPlugins(bench, 'large', 3, size * 3), withPlugins(bench, 'small', 20, 10)]
  const [plain = 0, large = 0, many = 0] = medians(
    bench,
    variants.map((env) => ({ command: ['cmddict', ...LOOK_UP], env })),
  )
  return [
    { work: '`show` with ten times the entries', measured: large / plain, unit: 'x `show`', atMost: 1.5 },
    { work: '`show` with twenty plugins', measured: many / plain, unit: 'x `show`', atMost: 1.5 },
  ]
}

function libraryFigure({ home }: Bench): Figure {
  const { check } = createRequire(join(home, 'lib/'))('cmddict') as typeof import('../../packages/cli/src/library.ts')
  const time = (target: string): number => {
    const start = performance.now()
    for (let run = 0; run < 200; run += 1)
      check(['-p', `hi ${run}`, '--model', 'opus', '--permission-mode', 'auto', '--bare'], { target })
    return performance.now() - start
  }
  const measured = median(Array.from({ length: 9 }, () => time('*') / time('latest')))
  return { work: 'Library: one line over all releases', measured, unit: 'x one release', atMost: 20 }
}

function memoryFigures(bench: Bench): Figure[] {
  const event = JSON.stringify({ type: 'assistant', text: 'x'.repeat(970) })
  const result = JSON.stringify({ type: 'result', subtype: 'success', is_error: false, structured_output: {} })
  const CMDDICT_CLAUDE_BIN = standIn(
    join(bench.home, 'stream/claude'),
    `yes '${event}' | head -n ${2 ** 20}; echo '${result}'`,
  )
  const stream = ['-p', 'hi', '--verbose', '--output-format', 'stream-json', '--json-schema', '{"type":"object"}']
  return [
    { work: 'Peak memory of `show`', measured: peakMemory(bench, LOOK_UP), unit: 'MB', atMost: 70 },
    {
      work: 'Peak memory of relaying 1 GB of stream-json',
      measured: peakMemory(bench, stream, { CMDDICT_CLAUDE_BIN }),
      unit: 'MB',
      atMost: 150,
    },
  ]
}

function siteFigures({ home, cmddict, env }: Bench): Figure[] {
  const out = join(home, 'site')
  const start = performance.now()
  execFileSync(cmddict, ['docs', '--format', 'html', '--out', out], { cwd: home, env, stdio: 'pipe' })
  const seconds = (performance.now() - start) / 1000
  const weight = (name: string): number => {
    const page = join(out, 'entry', name)
    const loaded = [...readFileSync(page, 'utf8').matchAll(/"\.\.\/(assets\/[^"]+)"/g)].map(([, path = '']) =>
      join(out, path),
    )
    return [page, ...loaded].reduce((sum, file) => sum + statSync(file).size, 0) / 1000
  }
  return [
    { work: 'Building the site', measured: seconds, unit: 's', atMost: 5 },
    {
      work: 'The page of `--json-schema`, with what it loads',
      measured: weight('flag.claude.json-schema.html'),
      unit: 'kB',
      atMost: 100,
    },
  ]
}

export function scaleFigures(bench: Bench): Figure[] {
  return [...lookUpFigures(bench), libraryFigure(bench), ...memoryFigures(bench), ...siteFigures(bench)]
}
