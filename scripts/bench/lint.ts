// Lint's speed, as ratios to grep, to shellcheck and to itself on a tenth of the input.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { medians, peakMemory, type Bench, type Figure, type Timed } from './measure.ts'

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

export function lintFigures(bench: Bench): Figure[] {
  const tree = (name: string, calling: (index: number) => [name: string, text: string]): string =>
    writeTree(join(bench.home, name), 50_000, (index) =>
      index % 100 === 0 ? calling(index) : [`${index}.${EXTENSIONS[index % EXTENSIONS.length]}`, FILLER],
    )
  const plain = tree('plain', (index) => [`${index}.sh`, `claude -p "Task ${index}" --model sonnet\n${FILLER}`])
  const mixed = tree('mixed', (index) => {
    const extension = EXTENSIONS[(index / 100) % EXTENSIONS.length] ?? ''
    return [`${index}.${extension}`, caller(extension, index)]
  })
  const scripts = (count: number): string =>
    writeTree(join(bench.home, `scripts-${count}`), count, (index) => [`${index}.sh`, script(index)])
  const [few, many] = [scripts(500), scripts(5000)]
  const lint = (folder: string): Timed => ({ command: ['cmddict', 'lint', folder] })
  const grep = (folder: string): Timed => ({ command: ['grep', '-rlF', 'claude', folder] })
  const commands = [grep(plain), lint(plain), grep(mixed), lint(mixed), lint(few), lint(many)]
  const [grepPlain = 0, onPlain = 0, grepMixed = 0, onMixed = 0, onFew = 0, onMany = 0] = medians(bench, commands, 3, 2)
  const shellcheckOnFew = ['find', few, '-name', '*.sh', '-exec', 'shellcheck', '-S', 'error', '{}', '+']
  const [shellcheck = 0] = medians(bench, [{ command: shellcheckOnFew }], 1, 1)
  const unit = 'x `grep -rlF`'
  return [
    { work: '`lint` of 50,000 files, 1% a script with one call', measured: onPlain / grepPlain, unit, atMost: 2 },
    { work: 'The same, where that 1% needs every parser', measured: onMixed / grepMixed, unit, atMost: 2 },
    { work: 'Peak memory of that', measured: peakMemory(bench, ['lint', mixed]), unit: 'MB', atMost: 300 },
    {
      work: '`lint` of 500 scripts, each with a call',
      measured: onFew / shellcheck,
      unit: 'x shellcheck',
      atMost: 0.05,
    },
    { work: '`lint` of 5,000 such scripts', measured: onMany / onFew, unit: 'x that of 500', atMost: 12 },
  ]
}
