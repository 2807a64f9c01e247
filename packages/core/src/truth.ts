/** Why something cannot be told: a word is not known, the release lies inside a bracket, or the context is not known. */
export type Doubt = 'word' | 'bracket' | 'context'

export type Truth = boolean | Doubt

// A doubt further up this list hides the others: with an unknown word, knowing the context would not help.
const DOUBTS: readonly Doubt[] = ['context', 'bracket', 'word']

export function not(truth: Truth): Truth {
  return typeof truth === 'boolean' ? !truth : truth
}

export function and(one: Truth, other: Truth): Truth {
  if (one === false || other === false) return false
  if (one === true) return other
  if (other === true) return one
  return DOUBTS.indexOf(one) > DOUBTS.indexOf(other) ? one : other
}

/** Stops at the first item that is false. */
export function every<T>(items: readonly T[], test: (item: T) => Truth): Truth {
  let truth: Truth = true
  for (const item of items) {
    truth = and(truth, test(item))
    if (truth === false) break
  }
  return truth
}

export function some<T>(items: readonly T[], test: (item: T) => Truth): Truth {
  return not(every(items, (item) => not(test(item))))
}
