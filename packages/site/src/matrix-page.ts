import { mainName, type Entry, type Text } from '@cmddict/core'
import { gateText } from '@cmddict/render'
import type { Document } from './frame.ts'
import { gated } from './gating.ts'
import { h, type Content, type Html } from './html.ts'
import { commandsBelow, SHELF_NAMES, shelfOf } from './shelves.ts'
import { gateStrip, legend, PRESENCE_KEYS, ruler } from './strip.ts'
import { presenceOf } from './timeline.ts'
import { toolDocument } from './tool-pages.ts'
import { linkTo, type View } from './view.ts'

const WORDS = {
  name: { en: 'Name', zh: '名称' },
  releases: { en: 'Releases', zh: '版本' },
  filter: { en: 'Filter', zh: '筛选' },
  nothing: { en: 'Nothing passes the filter.', zh: '没有符合筛选条件的条目。' },
  only: { en: 'Hide what the picked release lacks', zh: '隐藏所选版本不支持的条目' },
} satisfies Record<string, Text>

function row(view: View, entry: Entry, heads = false): Html {
  const names = [entry.parent, ...entry.names.map(({ name }) => name)].join(' ')
  return h`<tr class="${heads ? 'group' : 'member'}" data-names="${names}"${gated(view, entry)}>
    <th scope="row">${linkTo(view, entry.id, h`<code class="term">${heads ? entry.id : mainName(entry)}</code>`)}</th>
    <td>${gateStrip(view, entry)}</td>
    <td>${gateText(entry.gate)[view.lang]}</td>
  </tr>`
}

/** Newest first, because those are the ones that a reader's release may lack. */
function rows(view: View, entries: readonly Entry[]): Content {
  const arrival = (entry: Entry): number =>
    presenceOf(view.timeline, entry).find(({ value }) => value === 'present')?.start ?? 0
  return entries.toSorted((one, other) => arrival(other) - arrival(one)).map((entry) => row(view, entry))
}

export function matrixPage(view: View): Document {
  const { dictionary, lang, program } = view
  const commands = [program, ...commandsBelow(dictionary, program)].map(
    (command) => h`<tbody>${row(view, command, true)}${rows(view, shelfOf(dictionary, command, 'flag'))}</tbody>`,
  )
  const others = (['slash', 'hook'] as const).map((kind) => {
    const entries = shelfOf(dictionary, program, kind)
    const heading = h`<tr class="group"><th scope="rowgroup" colspan="3">${SHELF_NAMES[kind][lang]}</th></tr>`
    return entries.length > 0 && h`<tbody>${heading}${rows(view, entries)}</tbody>`
  })
  const lede = {
    en: `Which releases of ${program.title} have each flag, command, slash command and hook event.`,
    zh: `${program.title} 的每个 flag、子命令、斜杠命令和 hook 事件，分别在哪些版本中可用。`,
  }
  const body = h`
    <div class="controls">
      <label class="scripted-only">${WORDS.filter[lang]} <input id="filter" type="search" autocomplete="off" autocapitalize="off" spellcheck="false"></label>
      <label class="scripted-only"><input id="only" type="checkbox">${WORDS.only[lang]}</label>
      ${legend(view, PRESENCE_KEYS)}
    </div>
    <table class="matrix">
      <thead><tr>
        <th scope="col">${WORDS.name[lang]}</th>
        <td>${ruler(view, false)}</td>
        <th scope="col">${WORDS.releases[lang]}</th>
      </tr></thead>
      ${commands}${others}
    </table>
    <p id="nothing" class="notice" hidden>${WORDS.nothing[lang]}</p>
  `
  return toolDocument(view, 'matrix', lede, body)
}
