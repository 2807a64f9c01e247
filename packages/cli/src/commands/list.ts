import { existsOn, programIdOf, type Entry, type Kind, type Text } from '@cmddict/core'
import { inline } from '@cmddict/render/terminal/diagnostic'
import { paint } from '@cmddict/render/terminal/paint'
import { describeTarget } from '@cmddict/render/terminal/report'
import { printJson, type Call } from '@cmddict/sdk'
import { columns } from '@cmddict/sdk/columns'
import { listed, listRow } from '../listing.ts'

const HEADINGS: [Kind, Text][] = [
  ['command', { en: 'Commands', zh: '子命令' }],
  ['flag', { en: 'Flags', zh: 'Flag' }],
  ['slash', { en: 'Slash commands', zh: '斜杠命令' }],
  ['hook', { en: 'Hook events', zh: 'Hook 事件' }],
]

/** The program's own flags come before those of its subcommands. */
function sortKey({ kind, parent = '', id }: Entry): string {
  return (kind === 'flag' ? `${parent}\0${id.slice(parent.length).replace(/^ -+/, '')}` : id).toLowerCase()
}

export async function run({ session, flags }: Call): Promise<number> {
  const { dictionary, out, lang } = session
  const program = dictionary.program(flags.value('--program') ?? session.program.id)
  const target = await session.target(program)
  const wanted = flags.value('--kind')
  const entries = dictionary
    .all()
    .filter((entry) => programIdOf(entry) === program.id && existsOn(entry, target.releases))
    .toSorted((one, other) => (sortKey(one) < sortKey(other) ? -1 : 1))
  const groups = HEADINGS.filter(([kind]) => (wanted ?? kind) === kind).map(([kind, heading]) => ({
    heading,
    members: entries.filter((entry) => entry.kind === kind),
  }))
  if (flags.has('--json')) {
    printJson(
      session,
      groups.flatMap(({ members }) => members.map((entry) => listed(entry, program, target, lang))),
    )
    return 0
  }
  const sections = groups
    .filter(({ members }) => members.length > 0 || wanted !== undefined)
    .map(({ heading, members }) => {
      const rows = members.map((entry) =>
        listRow(out, entry, program, target, listed(entry, program, target, lang).since ?? ''),
      )
      return `${paint(out, 'bold', `${heading[lang]} (${members.length})`)}\n${columns(rows, out.width, '  ')}`
    })
  out.write(`${[inline(out, describeTarget(program, target)), ...sections].join('\n\n')}\n`)
  return 0
}
