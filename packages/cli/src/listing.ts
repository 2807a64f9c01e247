// Entries in a list, as `list` and `search` print them.
import { holds, inForce, type Entry, type Kind, type Lang, type Program, type Target } from '@cmddict/core'
import { inline } from '@cmddict/render/terminal/diagnostic'
import { paint } from '@cmddict/render/terminal/paint'
import type { Style } from '@cmddict/sdk'

export interface Listed {
  id: string
  kind: Kind
  names: string[]
  parent: string | null
  since: string | null
  until: string | null
  /** False if the target lies inside a bracket, where nobody has looked. */
  certain: boolean
  hidden: boolean
  summary: string
}

/** The names that an entry has on the target, or all of them if it has none there. */
function namesOn({ names }: Entry, { releases }: Target): string[] {
  const present = inForce(names, releases)
  return (present.length > 0 ? present : names).map(({ name }) => name)
}

export function listed(entry: Entry, program: Program, target: Target, lang: Lang): Listed {
  const { id, kind, parent = null, gate, hidden = false, summary } = entry
  return {
    id,
    kind,
    names: namesOn(entry, target),
    parent,
    since: gate?.[0]?.since?.at ?? program.releases[0]?.version ?? null,
    until: gate?.at(-1)?.until?.at ?? null,
    certain: target.releases.some((release) => holds(entry, release) !== 'bracket'),
    hidden,
    summary: summary[lang],
  }
}

/** `within` is the program whose name goes without saying. */
export function listRow(style: Style, entry: Entry, within: Program, target: Target, remark: string): string[] {
  const above =
    entry.parent === undefined || entry.parent === within.id ? '' : `${entry.parent.replace(`${within.id} `, '')} `
  return [
    above + paint(style, 'bold', namesOn(entry, target).join(', ')),
    paint(style, 'dim', remark),
    inline(style, entry.summary),
  ]
}
