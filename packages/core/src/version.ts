const ordinals = new Map<string, number>()

/** A number that sorts as the version does. */
export function ordinal(version: string): number {
  let known = ordinals.get(version)
  if (known === undefined) {
    known = version.split('.').reduce((sum, part) => sum * 1e6 + Number(part), 0)
    ordinals.set(version, known)
  }
  return known
}

export function compareVersions(one: string, other: string): number {
  return ordinal(one) - ordinal(other)
}

/** The first version in a text, such as the output of a program's version flag. */
export function findVersion(text: string): string | undefined {
  return /(?<![\d.])\d{1,4}\.\d{1,6}\.\d{1,6}(?!\d)/.exec(text)?.[0]
}
