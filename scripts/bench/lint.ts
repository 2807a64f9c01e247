// Lint's speed, as ratios to grep, to shellcheck and to itself on a tenth of the input.
import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export interface Figure {
  name: string
  value: number
  /** The most that the value may be. */
  limit: number
}

const EXTENSIONS = ['ts', 'py', 'md', 'sh', 'json', 'go', 'yml', 'css']
const FILLER = '# The quick brown fox jumps over the lazy dog, once on each line of this file.\n'.repeat(50)

function script(index: number): string {
  const step = (number: number): string => `step_${number}() {
  local file="$1" out
  [ -f "$file" ] || { echo "missing $file" >&2; return 1; }
  out=$(grep -c "item ${number}" "$file" | tr -d ' ')
  case "$out" in
    0) echo none ;;
    *) printf '%s\\n' "$out" >> "$LOG" ;;
  esac
}
for name in "$@"; do step_${number} "$name"; done
`
  return `#!/usr/bin/env bash
set -euo pipefail
LOG=run-${index}.log
${Array.from({ length: 10 }, (_, number) => step(number)).join('')}
args=(-p --max-turns ${index + 1} --output-format json)
if [ -n "\${MODEL:-}" ]; then args+=(--model "$MODEL"); fi
git diff | timeout 600 claude "\${args[@]}" "Review change ${index}" > "$LOG"
`
}

function caller(extension: string, index: number): string {
  const words = `"-p", "Task ${index}", "--model", "sonnet"`
  if (extension === 'ts') return `spawn("claude", [${words}])\n${FILLER.replaceAll('#', '//')}`
  if (extension === 'py') return `subprocess.run(["claude", ${words}])\n${FILLER}`
  if (extension === 'yml') return `${FILLER}jobs:\n  a:\n    steps:\n      - run: claude -p "Task ${index}"\n`
  return extension === 'sh' ? script(index) : `${FILLER}\`\`\`sh\nclaude -p "Task ${index}"\n\`\`\`\n`
}

function writeTree(folder: string, count: number, file: (index: number) => [name: string, text: string]): string {
  for (let index = 0; index < count; index += 1) {
    const parent = join(folder, String(Math.floor(index / 50)))
    if (index % 50 === 0) mkdirSync(parent, { recursive: true })
    const [name, text] = file(index)
    writeFileSync(join(parent, name), text)
  }
  return folder
}

interface Cost {
  seconds: number
  megabytes: number
}

/** The least CPU time of each command, run in turns, as GNU time reports it. */
function measure(commands: string[][], runs: number, scratch: string): Cost[] {
  const record = join(scratch, 'time')
  const costs = commands.map(() => ({ seconds: Infinity, megabytes: 0 }))
  for (let run = 0; run < runs; run += 1) {
    for (const [index, cost] of costs.entries()) {
      const command = commands[index] ?? []
      const env = { PATH: process.env['PATH'], HOME: scratch, LANG: 'C.UTF-8' }
      const { status, error } = spawnSync('time', ['-qf', '%U %S %M', '-o', record, ...command], {
        env,
        cwd: scratch,
        stdio: 'ignore',
      })
      if (status !== 0) throw new Error(`${command.slice(0, 3).join(' ')} failed: ${error?.message ?? status}`)
      const [user = 0, system = 0, kilobytes = 0] = readFileSync(record, 'utf8').split(' ').map(Number)
      cost.seconds = Math.min(cost.seconds, user + system)
      cost.megabytes = Math.max(cost.megabytes, kilobytes / 1024)
    }
  }
  return costs
}

/** `cmddict` is the command that starts the product. It needs GNU time, grep and shellcheck. */
export function benchLint(cmddict: readonly string[], runs = 3): Figure[] {
  const scratch = mkdtempSync(join(tmpdir(), 'cmddict-bench-'))
  try {
    const tree = writeTree(join(scratch, 'tree'), 50_000, (index) => {
      const calls = index % 100 === 0
      const extension = EXTENSIONS[(calls ? index / 100 : index) % EXTENSIONS.length] ?? ''
      return [`${index}.${extension}`, calls ? caller(extension, index) : FILLER]
    })
    const scripts = (count: number): string =>
      writeTree(join(scratch, `${count}`), count, (index) => [`${index}.sh`, script(index)])
    const [few, many] = [scripts(500), scripts(5000)]
    const lint = (folder: string): string[] => [...cmddict, 'lint', folder]
    const shellcheck = ['find', few, '-name', '*.sh', '-exec', 'shellcheck', '-S', 'error', '{}', '+']

    const [grep, onTree, onFew, onMany] = measure(
      [['grep', '-rlF', 'claude', tree], lint(tree), lint(few), lint(many)],
      runs,
      scratch,
    )
    const [checked] = measure([shellcheck], 1, scratch)
    const ratio = (one?: Cost, other?: Cost): number => (one?.seconds ?? Number.NaN) / (other?.seconds ?? Number.NaN)
    return [
      { name: 'lint of 50,000 files / grep -rlF', value: ratio(onTree, grep), limit: 2 },
      { name: 'lint of 50,000 files, peak MB', value: onTree?.megabytes ?? Number.NaN, limit: 300 },
      { name: 'lint of 500 scripts / shellcheck', value: ratio(onFew, checked), limit: 1 / 20 },
      { name: 'lint of 5,000 scripts / 500 scripts', value: ratio(onMany, onFew), limit: 12 },
    ]
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}
