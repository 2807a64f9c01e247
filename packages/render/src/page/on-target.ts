import {
  absentEntry,
  compareVersions,
  holds,
  joinTexts,
  mainName,
  newestRelease,
  programIdOf,
  type Dictionary,
  type Entry,
  type Target,
  type Text,
} from '@cmddict/core'
import { code } from '../markup.ts'
import { gateText, titleOf } from '../wording.ts'
import { allReleases } from './page.ts'

export interface View {
  /** The releases to describe the entry on. Never empty. */
  releases: readonly string[]
  /** Set unless every release of the target is known to have the entry. */
  notice?: Text
}

/** A target that lacks the entry is told so, and shown the nearest release that has it. Without one, it is the newest. */
export function viewOn(dictionary: Dictionary, entry: Entry, target?: Target): View {
  const program = dictionary.program(programIdOf(entry))
  const { name, releases } = target ?? { name: newestRelease(program), releases: [newestRelease(program)] }
  const having = releases.filter((release) => holds(entry, release) === true)
  if (having.length === releases.length) return { releases }

  const [title, gate] = [code(titleOf(entry)), gateText(entry.gate)]
  if (having.length > 0) {
    const en = `Only some releases of ${name} have ${title}: ${gate.en}.`
    return { releases: having, notice: { en, zh: `${name} 中只有部分版本有 ${title}：${gate.zh}。` } }
  }
  const last = releases.at(-1) ?? name
  const others = allReleases(dictionary, entry).filter((release) => holds(entry, release) === true)
  const nearest = others.find((release) => compareVersions(release, last) > 0) ?? others.at(-1) ?? last
  const shown = { en: `This describes ${nearest}.`, zh: `以下按 ${nearest} 说明。` }
  if (releases.some((release) => holds(entry, release) !== false)) {
    const doubt = {
      en: `Whether ${program.title} ${name} has ${title} is not known: ${gate.en}.`,
      zh: `无法确定 ${program.title} ${name} 是否有 ${title}：${gate.zh}。`,
    }
    return { releases: [nearest], notice: joinTexts([doubt, shown]) }
  }
  const { message, fix } = absentEntry(dictionary, entry, mainName(entry), last)
  const lacking = { en: `${name} does not have it.`, zh: `${name} 没有它。` }
  return {
    releases: [nearest],
    notice: joinTexts([message, lacking, entry.replacedBy === undefined ? undefined : fix, shown]),
  }
}
