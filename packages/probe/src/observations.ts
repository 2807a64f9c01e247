// What real releases answered, and its form on disk: a JSON file for each topic, with a line for each fact.
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { causeOf, compareVersions, Failure, type Release } from '@cmddict/core'
import { readText } from '@cmddict/sdk/text-file'

export const TOPICS = ['help', 'flag', 'value', 'choices', 'session', 'slash', 'events', 'hook'] as const
export type Topic = (typeof TOPICS)[number]

/** Facts, each a few words: `flag --scope one`. An empty answer means that the release lacks the thing. */
export type Answer = readonly string[]

/** By the position of the release. A release that was not asked, or gave no clear answer, has none. */
export type Answers = Map<number, Answer>

export interface Observations {
  /** Oldest first. */
  releases: Release[]
  /** By topic, then by the id of what was asked about. */
  answers: Record<Topic, Map<string, Answers>>
  /** By version, the questions that got no clear answer, as `TOPIC ID`. They are kept so as not to be asked for ever. */
  unanswered: Record<string, string[]>
}

/** `asked` lists releases. Every other key is a fact, with the runs of those releases that gave it. */
type Stored = Record<string, string>

export function noObservations(releases: Release[]): Observations {
  const none = (): Map<string, Answers> => new Map()
  const answers = { help: none(), flag: none(), value: none(), choices: none(), session: none(), slash: none() }
  return { releases, unanswered: {}, answers: { ...answers, events: none(), hook: none() } }
}

export function answerOf({ answers }: Observations, topic: Topic, id: string, at: number): Answer | undefined {
  return answers[topic].get(id)?.get(at)
}

export function record({ answers }: Observations, topic: Topic, id: string, at: number, answer: Answer): void {
  const known = answers[topic].get(id) ?? new Map<number, Answer>()
  answers[topic].set(id, known.set(at, [...new Set(answer)].toSorted()))
}

const unions = new WeakMap<Answers, { size: number; facts: Answer }>()

/** Every fact that some release gave. It is remembered, because planning a sweep asks for it at each release. */
export function everyFact(answers: Answers | undefined): Answer {
  if (!answers) return []
  const known = unions.get(answers)
  if (known?.size === answers.size) return known.facts
  const facts = [...new Set([...answers.values()].flat())]
  unions.set(answers, { size: answers.size, facts })
  return facts
}

/** The rest of each fact that starts with these words. */
export function factsOf(answer: Answer | undefined, start: string): string[] {
  const prefix = `${start} `
  return (answer ?? []).filter((fact) => fact.startsWith(prefix)).map((fact) => fact.slice(prefix.length))
}

/** `published` adds releases to those that the folder knows. */
export function readObservations(folder: string, published: readonly Release[] = []): Observations {
  const dates = readJson<string | null>(join(folder, 'releases.json'))
  for (const { version, date } of published) dates[version] ??= date ?? null
  const versions = Object.keys(dates).toSorted(compareVersions)
  const observations = noObservations(versions.map((version) => ({ version, date: dates[version] ?? undefined })))
  observations.unanswered = readJson(join(folder, 'unanswered.json'))
  const positions = new Map(versions.map((version, at) => [version, at]))

  for (const topic of TOPICS) {
    const file = join(folder, `${topic}.json`)
    const position = (version: string): number => positions.get(version) ?? unlisted(file, version)
    for (const [id, { asked = '', ...facts }] of Object.entries(readJson<Stored>(file))) {
      const runs = Object.entries(facts).flatMap(([fact, text]) =>
        text.split(' ').map((run) => {
          const ends = run.split('-').map(position)
          return { fact, first: Math.min(...ends), last: Math.max(...ends) }
        }),
      )
      for (const at of asked.split(' ').map(position)) {
        const answer = runs.filter(({ first, last }) => first <= at && at <= last).map(({ fact }) => fact)
        record(observations, topic, id, at, answer)
      }
    }
  }
  return observations
}

export function writeObservations(folder: string, { releases, answers, unanswered }: Observations): void {
  mkdirSync(folder, { recursive: true })
  writeJson(join(folder, 'unanswered.json'), unanswered)
  const dates = releases.map(({ version, date }) => [version, date ?? null])
  writeJson(join(folder, 'releases.json'), Object.fromEntries(dates))
  for (const topic of TOPICS) {
    const ids = [...answers[topic]].toSorted(([a], [b]) => (a < b ? -1 : 1))
    writeJson(join(folder, `${topic}.json`), Object.fromEntries(ids.map(([id, all]) => [id, stored(all, releases)])))
  }
}

function stored(answers: Answers, releases: readonly Release[]): Stored {
  const asked = [...answers].toSorted(([a], [b]) => a - b).map(([at, answer]) => ({ ...releases[at], answer }))
  const runs = new Map<string, (string | undefined)[][]>()
  asked.forEach(({ version, answer }, index) => {
    for (const fact of answer) {
      const sofar = runs.get(fact) ?? []
      if (asked[index - 1]?.answer.includes(fact)) sofar.at(-1)?.splice(1, 1, version)
      else runs.set(fact, [...sofar, [version]])
    }
  })
  const facts = [...runs.keys()].toSorted().map((fact) => [
    fact,
    runs
      .get(fact)
      ?.map((run) => run.join('-'))
      .join(' '),
  ])
  return { asked: asked.map(({ version }) => version).join(' '), ...Object.fromEntries(facts) }
}

function unlisted(file: string, version: string): never {
  throw new Failure({
    en: `${file} names the release \`${version}\`, which releases.json does not list.`,
    zh: `${file} 提到了版本 \`${version}\`，但 releases.json 中没有它。`,
  })
}

/** A file that is not there is empty. */
export function readJson<Value>(file: string): Record<string, Value> {
  const text = existsSync(file) ? readText(file) : '{}'
  try {
    return JSON.parse(text)
  } catch (error) {
    throw new Failure({ en: `Cannot read ${file}: ${causeOf(error)}`, zh: `无法读取 ${file}：${causeOf(error)}` })
  }
}

/** By a rename, so that an interruption leaves the earlier file whole. */
function writeJson(file: string, value: unknown): void {
  writeFileSync(`${file}.tmp`, `${JSON.stringify(value, null, 2)}\n`)
  renameSync(`${file}.tmp`, file)
}
