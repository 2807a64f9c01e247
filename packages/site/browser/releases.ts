// The releases of the page's program, as choices in a menu.
// Every page loads this file, and the index of core would bring its libraries along.
import { excerpt } from '@cmddict/core/text'
import { compareVersions, findVersion } from '@cmddict/core/version'
import { parameter } from './address.ts'
import { program, report } from './document.ts'

function releases(): string[][] {
  return (cmddictReleases[program]?.split(',') ?? []).map((release) => release.split(' '))
}

export function versions(): string[] {
  return releases().map(([version = '']) => version)
}

export function releaseOptions(): HTMLOptionElement[] {
  return releases()
    .map(([version, date]) => new Option(date ? `${version} · ${date}` : version, version))
    .toReversed()
}

/** The release that a parameter of the URL stands for. The reader is told if that is not the one it names. */
export function releaseIn(name: string): string | undefined {
  const typed = parameter(name)?.trim()
  if (!typed) return undefined
  if (typed.toLowerCase() === 'latest') return versions().at(-1)
  const named = findVersion(typed)
  const nearest = named === undefined ? undefined : versions().findLast((one) => compareVersions(one, named) <= 0)
  const shown = excerpt(typed)
  if (nearest === undefined) {
    report({ en: `“${shown}” is not a release in the dictionary.`, zh: `“${shown}”不是字典收录的版本。` })
  } else if (nearest !== named) {
    report({
      en: `${shown} is not in the dictionary, so this page shows ${nearest}.`,
      zh: `字典没有收录 ${shown}，本页按 ${nearest} 显示。`,
    })
  }
  return nearest
}
