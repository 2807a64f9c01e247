import { expect } from 'chai'
import { askChoices, askFlags, askValue } from '../src/ask-flags.ts'
import { askHooks } from '../src/ask-hooks.ts'
import { askSession, askSlashes } from '../src/ask-slash.ts'
import { fakeRun, hidden } from './fake-program.ts'

const ask = async (run, path, names) => Object.fromEntries(await askFlags(run, path, names, () => true))
const printing = (stdout, exit = 0) => ({ exit, stdout, stderr: '' })

describe('asking about flags', () => {
  const run = fakeRun((program) => {
    for (const term of ['--none', '--one <x>', '--optional [x]', '--many <x...>', '--no-twin'])
      program.addOption(hidden(term))
    program.addOption(hidden('--picky <x>').choices(['a', 'b']))
    program
      .command('sub')
      .addOption(hidden('--own'))
      .requiredOption('--needed <x>')
      .action(() => {})
  })

  it('confirms all known flags in one run', async () => {
    let runs = 0
    const answers = await ask((args) => (runs++, run(args)), [], ['--none', '--one', '--optional', '--many'])
    expect(Object.values(answers)).to.eql(Array(4).fill(['known']))
    expect(runs).to.equal(1)
  })

  it('is not misled by a refused value, a prefix or a negated twin', async () => {
    expect(await ask(run, [], ['--on', '--picky', '--twin', '--no-twin', '--no-none'])).to.eql({
      '--on': [],
      '--picky': ['known', 'picky'],
      '--twin': [],
      '--no-twin': ['known'],
      '--no-none': [],
    })
  })

  it("does not take the program's flag for a subcommand's, and gets past a mandatory one", async () => {
    expect(await ask(run, ['sub'], ['--none', '--own', '--nope'])).to.eql({
      '--none': [],
      '--own': ['known'],
      '--nope': [],
    })
  })

  it('singles out a flag that acts before the parser', async () => {
    const early = async (args) => (args.includes('--early') ? printing('started') : run(args))
    expect(await ask(early, [], ['--nope', '--early', '--none'])).to.eql({
      '--nope': [],
      '--early': ['known', 'early'],
      '--none': ['known'],
    })
  })

  for (const [name, ran] of Object.entries({
    'times out': printing('', null),
    'dies of a signal': printing('', 139),
    throws: { exit: 1, stdout: '', stderr: 'TypeError: x\n    at f (file:///cli.js:1:2)' },
  })) {
    it(`has no answer from a run that ${name}`, async () =>
      expect(await ask(async () => ran, [], ['--none'])).to.eql({}))
  }

  for (const arity of ['none', 'one', 'optional', 'many']) {
    it(`finds the arity ${arity}`, async () => {
      expect(await askValue(run, [], `--${arity}`)).to.include(`flag --${arity} ${arity}`)
    })
  }

  it('finds choices that the refusal does not list', async () => {
    const lenient = (args) => run(args.filter((word) => word !== '--picky=secret'))
    const choices = await askChoices(lenient, [], '--picky', ['wrong', 'secret'])
    expect([...new Set(choices)]).to.have.members(['choice --picky a', 'choice --picky b', 'choice --picky secret'])
    expect(await askChoices(run, [], '--one', [])).to.eql(['open'])
  })
})

describe('asking about slash commands', () => {
  const line = (message) => `${JSON.stringify(message)}\n`
  const replies = {
    '/tty': "/tty isn't available in this environment.",
    '/quiet': 'Done.',
    '/typo': 'Unknown command: /typo',
  }

  it('tells the replies apart, and has no answer for a command that ends the session', async () => {
    const run = async (_, { dialogue }) => {
      const names = dialogue.lines.map((text) => JSON.parse(text).message.content)
      const answered = names.includes('/end') ? names.slice(0, names.indexOf('/end')) : names
      return printing(answered.map((name) => line({ type: 'result', result: replies[name] ?? 'No login' })).join(''))
    }
    expect(Object.fromEntries(await askSlashes(run, ['/tty', '/end', '/quiet', '/typo', '/nope']))).to.eql({
      '/tty': ['known', 'terminal-only'],
      '/quiet': ['known'],
      '/typo': [],
      '/nope': [],
    })
  })

  it('keeps names and aliases, and no description', async () => {
    const commands = [{ name: 'clear', aliases: ['new'], description: 'Words' }]
    const run = async () =>
      printing(line({ response: { response: { commands } } }) + line({ type: 'result', result: '' }))
    expect(await askSession(run)).to.eql(['slash /clear', 'slash /new', 'alias /new /clear'])
  })
})

describe('asking about hook events', () => {
  const events = ['Start', 'Stop']
  const strangers = (file) => Object.keys(JSON.parse(file).hooks).filter((name) => !events.includes(name))
  const releases = {
    'checks plugins': async (_, { files }) =>
      printing(
        strangers(files['plugin/hooks/hooks.json'])
          .map((name) => `hooks.${name}: Invalid`)
          .join('\n'),
        1,
      ),
    'drops faulty settings': async (_, { files }) => {
      const file = files['.claude/settings.json']
      return printing(
        file ? `{"subtype":"init","model":"${strangers(file).length > 0 ? 'usual' : JSON.parse(file).model}"}` : '',
      )
    },
  }
  for (const [name, run] of Object.entries(releases)) {
    it(`on a release that ${name}`, async () => {
      const answers = await askHooks(run, ['Start', 'Later'], ['Stop', 'Never'])
      expect(Object.fromEntries(answers)).to.eql({ Start: ['known'], Stop: ['known'], Later: [], Never: [] })
    })
  }
})
