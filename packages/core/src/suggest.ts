/** The number of insertions, deletions, substitutions and swaps of neighbours between two words. */
export function editDistance(one: string, other: string): number {
  let beforeLast: number[] = []
  let last = Array.from({ length: other.length + 1 }, (_, column) => column)
  for (let row = 1; row <= one.length; row += 1) {
    const current = [row]
    for (let column = 1; column <= other.length; column += 1) {
      const swapped = one[row - 1] === other[column - 2] && one[row - 2] === other[column - 1]
      current[column] = Math.min(
        (last[column] ?? 0) + 1,
        (current[column - 1] ?? 0) + 1,
        (last[column - 1] ?? 0) + Number(one[row - 1] !== other[column - 1]),
        swapped ? (beforeLast[column - 2] ?? Infinity) + 1 : Infinity,
      )
    }
    beforeLast = last
    last = current
  }
  return last[other.length] ?? 0
}

const bare = (word: string): string => word.toLowerCase().replaceAll(/[-_/]/g, '')

/** The candidate that a word most likely stands for: a near miss, or failing that the shortest one that it begins. */
export function closest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = bare(word)
  const limit = Math.min(Math.floor(typed.length / 3), 3)
  let best: { candidate: string; cost: number } | undefined
  for (const candidate of candidates) {
    const name = bare(candidate)
    let cost = Math.abs(name.length - typed.length) <= limit ? editDistance(typed, name) : Infinity
    if (cost > limit) cost = typed.length >= 4 && name.startsWith(typed) ? limit + name.length : Infinity
    // Among equals, the one that is written most like the word is the better answer.
    if (cost !== Infinity) cost += editDistance(word.slice(0, 99), candidate) / 1000
    if (cost < (best?.cost ?? Infinity)) best = { candidate, cost }
  }
  return best?.candidate
}
