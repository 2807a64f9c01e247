// Variables whose values depend on the branches taken. A value is worked out only when a call uses it, once for each
// path through those branches, so that words from branches that exclude each other never meet on one line.
import { lastWhere, type Traced } from './traced.ts'

/** A point at which a program goes one of several ways. The way that does nothing, if there is one, is the last. */
export interface Fork {
  ways: number
}

export interface Branch {
  fork: Fork
  way: number
  outer: Branch | undefined
  /** Whether the values on a path rule this way out. */
  excluded?: Lazy<boolean>
}

export interface Path {
  choose: (fork: Fork) => number
  /** What is left of the work that one reading may take. A value that needs more is unknown. */
  fuel: number
}

export type Lazy<T> = (path: Path) => T

export interface Variables<T> {
  /** Counts the assignments so far. */
  now: () => number
  has: (name: string) => boolean
  assign: (name: string, branch: Branch | undefined, value: Lazy<T>) => void
  /** The value after the first `time` assignments, if one of them is on the path. */
  read: (name: string, time: number, path: Path) => T | undefined
}

const FUEL = 600
const MOST_PATHS = 48
/** Once the paths of one call have taken this much work in all, no more are tried. */
const TOTAL_FUEL = 3000

export function maybe(outer: Branch | undefined): Branch {
  return { fork: { ways: 2 }, way: 0, outer }
}

function isTaken(branch: Branch | undefined, path: Path): boolean {
  if (branch === undefined) return true
  return isTaken(branch.outer, path) && path.choose(branch.fork) === branch.way && !branch.excluded?.(path)
}

export function createVariables<T>(): Variables<T> {
  const histories = new Map<string, { time: number; branch: Branch | undefined; value: Lazy<T> }[]>()
  let clock = 0
  return {
    now: () => clock,
    has: (name) => histories.has(name),
    assign(name, branch, value) {
      const history = histories.get(name) ?? []
      histories.set(name, history)
      history.push({ time: clock++, branch, value })
    },
    read(name, time, path) {
      const history = histories.get(name) ?? []
      for (let index = lastWhere(history, (one) => one.time < time); index >= 0 && path.fuel-- > 0; index -= 1) {
        const assignment = history[index]
        if (assignment && isTaken(assignment.branch, path)) return assignment.value(path)
      }
      return undefined
    },
  }
}

/** Charges a path for the text that it has built, so that a value which doubles at each step stays small. */
export function charge<T extends readonly Traced[]>(path: Path, words: T): T {
  for (const { text } of words) path.fuel -= text.length / 2000
  return words
}

/**
 * The distinct results on paths that lead to `branch`. Trying every combination would take exponential time, so it
 * tries each way of each fork twice: with every other branch taken, and with none.
 */
export function onEachPath(branch: Branch | undefined, evaluate: Lazy<Traced[]>): Traced[][] {
  const given = new Map<Fork, number>()
  for (let link = branch; link; link = link.outer) if (!given.has(link.fork)) given.set(link.fork, link.way)
  const met = new Set<Fork>()
  let spent = 0
  const follow = (usual: number, varied?: Fork, way = 0): Traced[] => {
    const choose = (fork: Fork): number => {
      if (!given.has(fork)) met.add(fork)
      return given.get(fork) ?? (fork === varied ? way : Math.min(usual, fork.ways - 1))
    }
    const path = { choose, fuel: FUEL }
    let isReached = true
    for (let link = branch; link && isReached; link = link.outer) isReached = !link.excluded?.(path)
    const words = isReached ? evaluate(path) : []
    spent += FUEL - path.fuel
    return words
  }

  const results = [follow(0)]
  if (met.size === 0) return results
  results.push(follow(1), follow(Infinity))
  for (const fork of met) {
    for (let way = 0; way < fork.ways && results.length < MOST_PATHS && spent < TOTAL_FUEL; way += 1) {
      if (way > 0) results.push(follow(0, fork, way))
      if (way < fork.ways - 1) results.push(follow(Infinity, fork, way))
    }
  }
  const keyOf = (words: Traced[]): string => words.map(({ text, at }) => `${at(0)} ${text}`).join('\0')
  return [...new Map(results.map((words) => [keyOf(words), words])).values()]
}
