// Presses Tab in real shells, on a terminal that `script` provides.
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { onPath } from '@cmddict/sdk/executable'
import { expect } from 'chai'
import { KILN_PROJECT } from '../support/kiln.ts'
import { BIN, user } from '../support/product.ts'

const SHELLS = {
  bash: ['--norc -i', 'eval "$(cmddict completion bash)"'],
  zsh: ['-f -i', 'bindkey -e; autoload -U compinit; compinit -u -D; eval "$(cmddict completion zsh)"'],
  fish: ['--no-config -i', 'cmddict completion fish | source'],
}

const CASES = [
  ['claude ultrar', 'ultrareview'],
  // The installed release has no --all, which would make this ambiguous.
  ['claude agents --al', '--allow-dangerously-skip-permissions'],
  ['claude --permission-mode acc', 'acceptEdits'],
  ['claude --output-format=str', '--output-format=stream-json'],
  ['cmddict hist', 'history'],
  ['cmddict show --json-s', '--json-schema'],
  ['cmddict check -- claude mcp add-j', 'add-json'],
  ['kiln --glaze sea:g', 'sea:green'],
  ['kiln --glaze \\$', '$(touch owned)'],
  ['kiln --recipe not', 'notes 一.txt'],
  ['kiln --recipe=not', '--recipe=notes 一.txt'],
  ['kiln --shelf po', 'pots'],
]

for (const [shell, [options, setUp]] of Object.entries(SHELLS)) {
  describe(`Tab in ${shell}`, () => {
    const me = user({ ...KILN_PROJECT, 'notes 一.txt': '', 'pots/a': '', 'poem.txt': '' })
    let terminal: ChildProcessWithoutNullStreams
    let screen = ''

    /** Types a line, then runs it as the arguments of a program that reports them. */
    async function type(keys: string): Promise<string[]> {
      screen = ''
      terminal.stdin.write(`${keys}\u0001report \r`)
      for (;;) {
        const [, words] = /<<(\[.*\])>>/.exec(screen) ?? []
        if (words) return JSON.parse(words)
        await once(terminal.stdout, 'data')
      }
    }

    before(async () => {
      me.install('2.1.168')
      me.install('1.6.0', '', 'kiln')
      me.install('', 'console.log(`<<${JSON.stringify(args)}>>`)', 'report')
      symlinkSync(BIN, join(me.home, 'bin/cmddict'))
      // fish lists files with ls.
      symlinkSync([...onPath('ls', process.env)][0], join(me.home, 'bin/ls'))
      const [path] = onPath(shell, process.env)
      const env = { ...me.env, TERM: 'vt100', SHELL: '/bin/sh', COLUMNS: '200', LINES: '50' }
      terminal = spawn('script', ['-qefc', `${path} ${options}`, '/dev/null'], { cwd: me.cwd, env })
      terminal.stdout.setEncoding('utf8').on('data', (text) => (screen += text))
      terminal.stdin.write(`${setUp}; report ready\r`)
      while (!screen.includes('<<["ready"]>>')) await once(terminal.stdout, 'data')
    })

    after(() => terminal.kill())

    for (const [typed, word] of CASES) {
      it(`completes ${typed}`, async () => {
        expect((await type(`${typed}\t`)).at(-1)!.replace(/\/$/, '')).to.equal(word)
      })
    }

    it('lists the candidates, described where the shell can, and runs none of their text', async () => {
      screen = ''
      terminal.stdin.write(shell === 'bash' ? 'kiln --\t\t\t' : 'kiln --\t')
      while (!screen.includes('shelf')) await once(terminal.stdout, 'data')
      expect(screen).to.include('odd').and.not.include('secret')
      if (shell !== 'bash') expect(screen).to.include('A shelf.')
      expect(existsSync(join(me.cwd, 'owned'))).to.equal(false)
    })
  })
}
