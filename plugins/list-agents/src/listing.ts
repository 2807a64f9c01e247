// The text that `/list-agents` prints, as data. It has no published format, so every row keeps its own text.

export type GroupName = 'subagents' | 'teammates' | 'local' | 'cloud' | 'remoteControl' | 'other'

export interface Peer {
  name: string
  status?: string
  cwd?: string
  /** As printed: "29s ago". */
  started?: string
  text: string
}

export interface Listing {
  /** The name of the session that asked. */
  self?: string
  groups: Partial<Record<GroupName, Peer[]>>
  /** The lines that are neither headings nor rows. */
  notes: string[]
  /** The listing without what it says of the session that asked. */
  text: string
}

const SEPARATOR = '  ·  '
const SELF = /^This session: (.*?)(?: \(the name .*)?$/
const HEADING = /^(\S.*) \(\d+\):$/
const NOBODY = /^No (?:subagents|other)\b.*\bsessions\b/
const UNAVAILABLE = /(?:\bun|\bnot |n't )available/i
const PATH = /^(?:[/~]|[a-z]:[\\/]|\\\\)/i
const STARTED = 'started '

const LABELS = new Map<string, GroupName>([
  ['cloud', 'cloud'],
  ['Remote Control', 'remoteControl'],
])
const HEADINGS: readonly [RegExp, GroupName][] = [
  [/subagent/i, 'subagents'],
  [/teammate/i, 'teammates'],
  [/^cloud/i, 'cloud'],
  [/^remote control/i, 'remoteControl'],
  [/sessions/i, 'local'],
]

function readRow(text: string): { peer: Peer; group?: GroupName } {
  const cells = text.split(SEPARATOR)
  const status = /^\[(.*)\]$/.exec(cells[0] ?? '')?.[1]
  const [first = '', ...rest] = cells.slice(status === undefined ? 0 : 1)
  const started = rest.findLast((cell) => cell.startsWith(STARTED))?.slice(STARTED.length)
  const folder = rest.findIndex((cell) => PATH.test(cell))
  // A name may hold the separator itself. Only a session on this machine shows a folder.
  if (folder >= 0)
    return {
      peer: { name: [first, ...rest.slice(0, folder)].join(SEPARATOR), status, cwd: rest[folder], started, text },
    }
  return { peer: { name: first, status, started, text }, group: rest.map((cell) => LABELS.get(cell)).find(Boolean) }
}

/** Gives nothing for a text that is no listing, such as an error or a model's answer. */
export function parseListing(printed: string): Listing | undefined {
  const listing: Listing = { groups: {}, notes: [], text: '' }
  const kept: string[] = []
  let heading: GroupName | undefined
  let recognised = false
  for (const line of printed.split(/\r?\n/)) {
    const [self, title] = [SELF.exec(line)?.[1], HEADING.exec(line)?.[1]]
    const nobody = NOBODY.test(line) && !UNAVAILABLE.test(line)
    recognised ||= nobody || title !== undefined
    listing.self ??= self
    if (self !== undefined || nobody) continue
    kept.push(line)
    if (title !== undefined) heading = HEADINGS.find(([pattern]) => pattern.test(title))?.[1] ?? 'other'
    else if (heading && /^\s/.test(line) && line.includes(SEPARATOR)) {
      const { peer, group = heading } = readRow(line.trim())
      ;(listing.groups[group] ??= []).push(peer)
    } else if (line.trim() !== '') listing.notes.push(line.trim())
  }
  return recognised ? { ...listing, text: kept.join('\n').trim() } : undefined
}
