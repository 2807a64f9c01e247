// `«` stands before each word that must get an error, and `‹` before each that must get a warning.
const step = (text: string) =>
  `on: push\njobs:\n  a:\n    runs-on: x\n    steps:\n      - ${text.replaceAll('\n', '\n        ')}\n`
const action = (args: string) => step(`uses: anthropics/claude-code-action@v1\nwith:\n  claude_args: ${args}`)
const fence = (label: string, text: string) => `Text.\n\n\`\`\`${label}\n${text}\n\`\`\`\n`
const hooks = (text: string) => `{\n  "hooks": {\n    ${text}\n  }\n}\n`
const agent = (text: string) => `---\nname: a\n${text}\n---\nBody.\n`

export const FILES: Record<string, string[]> = {
  'bin/run': ['#!/usr/bin/env bash\nclaude «--zz', '#!/usr/bin/python3\nimport os\nos.system("claude «--zz")'],
  '.zshrc': ['ask() { local p="Explain $1"; claude -p $p «--zz; }'],
  '.github/workflows/a.yml': [
    step('run: claude -p "${{ github.event.issue.title }}" «--zz'),
    step('run: >-\n  claude -p hi\n  «--zz'),
    step('run: "claude -p \\"a\\tb\\"\n  «--zz"'),
    step("run: 'claude -p ''a b'' «--zz'"),
    step('run: |\n  # claude --yy\n\n  claude -p hi --output-format ${{ inputs.f }} \\\n    «--zz'),
    step('run: claude -p hi --output-format stream-json ${{ inputs.more }}'),
    step('run: claude -p hi $F ${{ env.G }}\nenv:\n  F: «--zz\n  G: «--yy'),
    step('run: «claude -p'),
    step('shell: python\nrun: claude --zz'),
    step('shell: pwsh\nrun: |\n  claude -p $x `\n    «--zz'),
    step('name: claude --zz\nuses: other/action@v1\nwith:\n  run: claude --zz\n  claude_args: --zz'),
    action('--max-turns 5 «--zz'),
    action('|\n    # --yy\n    --allowedTools Bash(git log:*) Read\n    -x stray\n    «--zz'),
    action('|\n    --model x # then\n    --zz'),
    action('|\n    --append-system-prompt "use --zz" --allowedTools "A" "B c"\n    ${{ inputs.more }}'),
    action('|\n    «--json-schema {"type":"object"}'),
    action('--output-format stream-json'),
  ],
  'action.yml': ['runs:\n  using: composite\n  steps:\n    - shell: bash\n      run: claude -p hi «--zz'],
  '.gitlab-ci.yml': [
    'variables:\n  F: «--yy\n.base: &base\n  - claude -p hi «--zz\na:\n  before_script: *base\n  script:\n    - G=«--xx\n    - >\n      claude -p hi\n      $F $G',
    'a:\n  script: claude -p hi «--zz\n  tags: [claude --zz]',
  ],
  'package.json': [
    '{"description": "claude --zz", "scripts": {"a": "tsc && claude -p \\"\\u4e2d \\\\$x\\" «--zz", "b": "claude -p"}}',
  ],
  Makefile: [
    'C ?= claude\nF := -p \\\n  «--zz\nF += «--yy\na: b\n\t@-$(C) $(F) "$$HOME $<" \\\n\t  «--xx',
    'V := $(shell claude «--zz)\nclaude: a\n\t@echo claude --zz\n\t# claude --zz\n\tclaude $(ARGS) -p',
    'ifdef A\nF = --continue\nelse\nF = --session-id $(ID)\nendif\na: ; claude $(F) «--zz',
  ],
  Dockerfile: [
    'FROM a\n# RUN claude --zz\nARG F=«--yy\nRUN --mount=type=cache,target=/a true \\\n  # note\n  && claude -p hi $F «--zz',
    'FROM a\nENTRYPOINT ["claude", "-p"]\nCMD ["hi", "«--zz"]',
    'FROM a\nENTRYPOINT ["other"]\nCMD ["claude", "--zz"]\nUSER claude\nLABEL a="claude --zz"',
    'FROM a\nENTRYPOINT ["claude", "-p"]',
    'FROM a\nRUN <<EOF\nclaude -p hi «--zz\nEOF\nCOPY <<EOF /a\nRUN claude --zz\nEOF\nCMD claude «--zz',
  ],
  'a.ps1': [
    "claude -p 'it''s' «--zz; $a = claude.exe «--zz | Out-Null\nif ($x) { $y = (& \"claude\" «--zz) }",
    '# claude --zz\n<#\nclaude --zz\n#>\nWrite-Host "claude --zz"\n"claude --zz"\n$t = @"\nclaude --zz\n"@\nGet-Command claude -All',
    '$t |\n  claude -p --output-format $f @more\nclaude -p (Get-Content a) --model "$($m.Name)" 2>$null',
  ],
  'README.md': [
    fence('bash', '# Ask\nclaude -p "<question>" «--zz <value>'),
    fence('console', '$ claude -p hi \\\n>   «--zz\nclaude --yy is what it prints'),
    fence('', "Don't forget:\nclaude -p hi «--zz\nIt's done (really."),
    fence('sh', "claude [options] [prompt]\nclaude --session-id SESSION_ID ...\nclaude -p hi --json-schema '{...}'"),
    fence('sh', 'claude mcp add <name> <command> [args...]\nclaude -p hi --output-format {text|json}'),
    fence('text', 'claude is a tool that writes code\nclaude mcp add\nclaude --continue      Go on with the last one'),
    fence('', 'you → claude --zz → done\n│ claude --zz │\nclaude -p --> parser'),
    fence('diff', '- claude --zz') + fence('mermaid', 'claude --zz') + 'Run `claude --zz`.\n',
    fence('yaml', '- name: a\n  run: claude -p hi «--zz') + fence('python', 'subprocess.run(["claude", "«--zz"])'),
    '1. Run:\n\n   ~~~sh title="a"\n   claude «--zz\n   ~~~\n\n> ```sh\n> claude «--zz\n> ```\n',
    '````md\n```sh\nclaude --zz\n```\n````\n',
  ],
  'a.py': [
    'subprocess.run(["claude", "-p", prompt, "«--zz"], check=True)',
    'def f(m):\n  cmd = ["claude", "-p", f"{m}"]\n  if m:\n    cmd += ["«--zz", m]\n  cmd.extend(["«--yy"])\n  cmd.append("«--xx")\n  return subprocess.check_output(cmd)',
    'BIN = shutil.which("claude") or "claude"\nawait asyncio.create_subprocess_exec(BIN, *more, "«--zz")',
    'class A:\n  def __init__(self, path: str = "claude"):\n    self.path = path\n  def args(self):\n    return [self.path, "«--zz"]\n  def go(self):\n    Popen(self.args())',
    'def ask(*args):\n  subprocess.run(["claude", *args])\nask("-p", "hi", "«--zz")',
    'subprocess.run(f"claude -p {shlex.quote(p)} «--zz", shell=True)\nsubprocess.run(shlex.split("claude «--zz"))',
    'subprocess.run(["claude", "-p", "hi", "--output-format", "stream-json"] + more)',
    'subprocess.run(["claude", "-p", "--allowedTools", "Read"], input=text)',
    'cmd = ["claude", "-p", "hi"]\ncmd += ["--continue"] if a else ["--session-id", s]\nsubprocess.run(cmd)',
    'h = subprocess.run(["claude", "--help"]).stdout\ncmd = ["claude"]\nif "--zz" in h:\n  cmd.append("‹--zz")\nsubprocess.run(cmd)',
    '"""claude --zz"""\nnames = ["claude", "--zz"]\nprint("claude --zz")\nassert cmd == ["claude", "--zz"]\nsubprocess.run(["which", "claude", "--zz"])\nrunner.invoke(cli, ["claude", "--zz"])',
    'from tools import run_command\nrun_command(["claude", "«--zz"])',
    'import pytest\nrunner.launch(["claude", "--zz"])',
    'def run(args):\n  subprocess.run(["mine"] + args)\nrun(["claude", "--zz"])',
  ],
  'a.ts': [
    "const args: string[] = ['-p', `a ${b}`]\nif (c) args.push('«--zz', c)\ncp.spawnSync('claude', [...args, '«--yy'])",
    "const bin = process.env.BIN ?? 'claude'\nawait execa(bin, build())\nfunction build() { return ['«--zz', ...(a ? ['«--yy'] : [])] }",
    "execFile('npx', ['@anthropic-ai/claude-code', '«--zz'], () => {})\nBun.spawn(['claude', '«--zz'])",
    'execSync(`claude -p "${p}" «--zz`)\nawait $`claude -p ${p} «--zz`',
    "const ask = (args) => spawn('claude', args)\nask(['«--zz'])",
    "spawn('claude', args); spawn('claude', ['-p', 'hi', '--output-format', format])",
    "// spawn('claude', ['--zz'])\nconsole.log('claude --zz'); /a/.exec('claude --zz'); spawn('claude-flow', ['--zz'])\nexpect(spawn).toHaveBeenCalledWith('claude', ['--zz'])",
  ],
  '.claude/settings.json': [
    hooks('"«PreToolUze": [], "Stop": [{ "hooks": [{ "type": "command", "command": "claude -p «--zz" }] }]'),
    hooks(
      '"PreToolUse": [{ "«matcher": ["Bash"], "hooks": [{ "type": "command", "command": "a", "«timeout": "5" }] }]',
    ),
    hooks('"«Stop": "a", "PostToolUse": [«{ "command": "a" }, { "hooks": [«{ "type": "command" }] }]'),
    hooks('"Stop": [{ "hooks": [{ "type": "prompt", "prompt": "claude --zz" }] }]'),
    '{ "permissions": { "allow": ["Bash(claude --zz)"] }, «}',
  ],
  '.claude/agents/a.md': [
    agent('description: Use it when: asked\ntools: Read, Grep\nmodel: inherit\ncolor: red\nskills: a\nmaxTurns: "3"'),
    agent('«description: [a]\n«permissionMode: yolo'),
    agent('description: d\nhooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: claude -p «--zz'),
    '«---\nname: a\n---\n',
    '# Notes on these agents\n',
  ],
}
