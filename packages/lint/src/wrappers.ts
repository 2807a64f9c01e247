// Commands that run another command: what each runs, and with which streams.
import type { Streams } from './harvest.ts'
import { concat, HOLE, join, replace, slice, SPREAD, standIn, type Traced } from './traced.ts'

/** `words` is a command, `script` is shell text, and with neither, a shell reads its script from its input. */
export interface Inner {
  words?: Traced[]
  script?: Traced
  /** The script's `$1` and onwards. */
  parameters?: Traced[]
  /** The packages that are fetched for the command, which may itself be the name of one. */
  packages?: Traced[]
  streams?: Streams
}

type Wrapper = (args: Traced[], streams: Streams) => Inner | undefined

const TERMINAL: Streams = { tty: true, stdin: false }

/** Reads leading options as getopt does. `valued` matches the names, without their dashes, that take a value. */
function options(args: Traced[], valued = /^$/): { given: Map<string, Traced | undefined>; rest: Traced[] } {
  const given = new Map<string, Traced | undefined>()
  let index = 0
  for (let word = args[0]; word?.text.startsWith('-'); word = args[index]) {
    index += 1
    const { text } = word
    if (text === '--') break
    const [long, name] = /^--([^=]*)=?/.exec(text) ?? []
    if (long !== undefined && name !== undefined) {
      if (long.endsWith('=')) given.set(name, slice(word, long.length))
      else given.set(name, valued.test(name) ? args[index++] : undefined)
      continue
    }
    for (let at = 1; at < text.length; at += 1) {
      const letter = text.charAt(at)
      given.set(letter, undefined)
      if (!valued.test(letter)) continue
      given.set(letter, at + 1 < text.length ? slice(word, at + 1) : args[index++])
      break
    }
  }
  return { given, rest: args.slice(index) }
}

function withoutAssignments(words: Traced[]): Traced[] {
  const first = words.findIndex(({ text }) => !/^[\w\ufdd0]+=/.test(text))
  return first === -1 ? [] : words.slice(first)
}

function prefix(valued?: RegExp, operands = 0): Wrapper {
  return (args) => ({ words: withoutAssignments(options(args, valued).rest.slice(operands)) })
}

const afterDashes: Wrapper = (args) => {
  const dashes = args.findIndex(({ text }) => text === '--')
  return dashes === -1 ? undefined : { words: args.slice(dashes + 1) }
}

function subcommands(table: Record<string, Wrapper>, valued?: RegExp): Wrapper {
  return (args, streams) => {
    const [name, ...rest] = options(args, valued).rest
    return name && Object.hasOwn(table, name.text) ? table[name.text]?.(rest, streams) : undefined
  }
}

/** The script that follows `-c`, wherever that stands. */
const dashC: Wrapper = (args) => {
  const index = args.findIndex(({ text }) => /^(?:-[a-z]*c|--command|--run)$/.test(text))
  const script = index === -1 ? undefined : args[index + 1]
  return script && { script }
}

const shell: Wrapper = (args) => {
  const { given, rest } = options(args, /^(?:[oO]|rcfile|init-file)$/)
  if (given.has('c')) return rest[0] && { script: rest[0], parameters: rest.slice(2) }
  return rest.length === 0 || given.has('s') ? { parameters: rest } : undefined
}

const xargs: Wrapper = (args) => {
  const { given, rest } = options(args, /^(?:[adEIJLnPs]|arg-file|delimiter|max-\w+)$/)
  const marker = ['I', 'J', 'i', 'replace'].find((name) => given.has(name))
  const streams = { stdin: false }
  if (marker === undefined) return rest[0] && { words: [...rest, standIn(SPREAD, rest[0])], streams }
  const pattern = new RegExp((given.get(marker)?.text || '{}').replaceAll(/\W/g, '\\$&'), 'g')
  return { words: rest.map((word) => replace(word, pattern, HOLE)), streams }
}

const find: Wrapper = (args) => {
  const start = args.findIndex(({ text }) => /^-exec(?:dir)?$/.test(text))
  const end = args.findIndex(({ text }, index) => index > start && (text === ';' || text === '+'))
  if (start === -1 || end === -1) return undefined
  return { words: args.slice(start + 1, end).map((word) => replace(word, /\{\}/g, HOLE)) }
}

const parallel: Wrapper = (args) => {
  const { rest } = options(args, /^(?:[aIjnNPS]|jobs|colsep|delay|joblog|results|retries|timeout)$/)
  const end = rest.findIndex(({ text }) => text.startsWith(':::'))
  const line = join(end === -1 ? rest : rest.slice(0, end))
  const script = replace(line, /\{[\d./#%]*\}/g, HOLE)
  return { script: script === line ? join([line, standIn(HOLE, line)]) : script, streams: { stdin: undefined } }
}

const ssh: Wrapper = (args, { stdin }) => {
  const valued = /^[BbcDEeFIiJLlmOoPpQRSWw]$/
  const before = options(args, valued)
  const after = options(afterTarget(before.rest, valued), valued)
  const has = (name: string): boolean => before.given.has(name) || after.given.has(name)
  const streams = { tty: has('t') ? undefined : false, stdin: has('n') ? false : stdin }
  return after.rest.length > 0 ? { script: join(after.rest), streams } : { streams }
}

/** Drops a host or an image. An unknown word in its place holds options instead, unless a command comes next. */
function afterTarget(words: Traced[], valued: RegExp): Traced[] {
  let rest = words
  while (rest[0]?.text === SPREAD && /^-|[\ufdd0\ufdd1@:]/.test(rest[1]?.text ?? '') && rest.length < 200) {
    rest = options(rest.slice(1), valued).rest
  }
  return rest.slice(1)
}

// Most options of `docker run` take a value, so this lists those that do not.
const CONTAINER_VALUED =
  /^(?![ditTPq]$|rm$|init$|detach$|interactive$|tty$|privileged$|read-only$|publish-all$|quiet\b|no-|build$|service-ports$|remove-orphans$|use-aliases$|sig-proxy$|oom-kill-disable$|replace$)/

function container(attached: boolean): Wrapper {
  return (args, { stdin }) => {
    const { given, rest } = options(args, CONTAINER_VALUED)
    const entrypoint = given.get('entrypoint')
    const words = [...(entrypoint?.text ? [entrypoint] : []), ...afterTarget(rest, CONTAINER_VALUED)]
    const open = attached || rest[0]?.text === SPREAD
    const has = (...names: string[]): boolean => open || names.some((name) => given.has(name))
    return { words, streams: { tty: has('t', 'tty') ? undefined : false, stdin: has('i', 'interactive') && stdin } }
  }
}

const compose = subcommands(
  { run: container(true), exec: container(true) },
  /^(?:[fp]|file|profile|project-\w+|env-file)$/,
)
const containers = { run: container(false), exec: container(false) }
const docker = subcommands({ ...containers, compose, container: subcommands(containers) }, /^(?:[Hcl]|host|context)$/)

const sendKeys: Wrapper = (args) => {
  const keys = options(args, /^[cNt]$/).rest.map((key) => {
    if (/^(?:Enter|C-\w|Escape)$/i.test(key.text)) return standIn('\n', key)
    return key.text === 'Space' ? standIn(' ', key) : key
  })
  return { script: concat(keys), streams: TERMINAL }
}

function pane(valued: RegExp): Wrapper {
  return (args) => {
    const { rest } = options(args, valued)
    const end = rest.findIndex(({ text }) => text === ';')
    const words = end === -1 ? rest : rest.slice(0, end)
    return words.length === 1 ? { script: words[0], streams: TERMINAL } : { words, streams: TERMINAL }
  }
}

const [session, split] = [pane(/^[ceFfnstxy]$/), pane(/^[ceFlpt]$/)]
const tmux = subcommands(
  {
    'send-keys': sendKeys,
    send: sendKeys,
    'new-session': session,
    new: session,
    'new-window': session,
    neww: session,
    'split-window': split,
    splitw: split,
    'respawn-pane': split,
  },
  /^[fLS]$/,
)

const npx: Wrapper = (args) => {
  const { given, rest } = options(args, /^(?:[pcw]|package|call|registry|cache|prefix|workspace)$/)
  const script = given.get('c') ?? given.get('call')
  const fetched = given.get('p') ?? given.get('package')
  if (script) return { script }
  return { words: rest[1]?.text === '--' ? rest.toSpliced(1, 1) : rest, packages: fetched ? [fetched] : [] }
}

// Without `--`, `npm exec` keeps the options that follow the command for itself.
const npmExec: Wrapper = (args, streams) => (args.some(({ text }) => text === '--') ? npx(args, streams) : undefined)

const timeout = prefix(/^(?:[sk]|signal|kill-after)$/, 1)
const sudo = prefix(/^(?:[CDghpRrTtUu]|user|group|chdir|host|prompt)$/)
const run = subcommands({ run: afterDashes, exec: afterDashes })

export const WRAPPERS: ReadonlyMap<string, Wrapper> = new Map(
  Object.entries<Wrapper>({
    ...Object.fromEntries(['sh', 'bash', 'zsh', 'dash', 'ash', 'ksh'].map((name) => [name, shell])),
    ...Object.fromEntries(['nohup', 'setsid', 'unbuffer', 'cross-env', 'winpty'].map((name) => [name, prefix()])),
    ...Object.fromEntries(['op', 'doppler', 'infisical', 'mise', 'aws-vault', 'kubectl'].map((name) => [name, run])),
    timeout,
    gtimeout: timeout,
    sudo,
    doas: sudo,
    env: prefix(/^(?:[uCP]|unset|chdir)$/),
    exec: prefix(/^a$/),
    time: prefix(/^(?:[fo]|format|output)$/),
    nice: prefix(/^(?:n|adjustment)$/),
    ionice: prefix(/^[cn]$/),
    stdbuf: prefix(/^[ioe]$/),
    caffeinate: prefix(/^[tw]$/),
    wsl: prefix(/^(?:[du]|distribution|user|cd)$/),
    gosu: prefix(undefined, 1),
    'su-exec': prefix(undefined, 1),
    flock: prefix(/^(?:[wE]|timeout|wait)$/, 1),
    dotenv: afterDashes,
    command: (args) => (/^-p?[vV]/.test(args[0]?.text ?? '') ? undefined : { words: options(args).rest }),
    cmd: (args) => (/^\/c$/i.test(args[0]?.text ?? '') ? { words: args.slice(1) } : undefined),
    eval: (args) => ({ script: join(args) }),
    trap: (args) => args[0] && { script: args[0] },
    watch: (args) => ({ script: join(options(args, /^(?:n|interval)$/).rest), streams: { tty: false } }),
    su: dashC,
    'nix-shell': dashC,
    runuser: (args, streams) => afterDashes(args, streams) ?? dashC(args, streams),
    script: (args, streams) => ({
      ...(dashC(args, streams) ?? { words: options(args).rest.slice(1) }),
      streams: { tty: true },
    }),
    xargs,
    find,
    parallel,
    ssh,
    docker,
    podman: docker,
    'docker-compose': compose,
    tmux,
    npx,
    bunx: npx,
    pnpx: npx,
    npm: subcommands({ exec: npmExec, x: npmExec }),
    pnpm: subcommands({ dlx: npx, exec: prefix() }),
    yarn: subcommands({ dlx: npx, exec: prefix() }),
    bun: subcommands({ x: npx }),
    uv: subcommands({ run: prefix(/^(?:with|python|project|directory|env-file)$/) }),
  }),
)
