// One reader for each output format. Each passes the output on, and shows the judge the results in it.
import { isRecord, jsonIn, keepCopy, MEGABYTE } from '@cmddict/sdk'
import type { Judge } from './verdict.ts'

export type Reader = (chunks: AsyncIterable<Buffer>, judge: Judge) => AsyncIterable<Buffer | string>

/** With `--verbose`, a document holds the whole conversation. */
const DOCUMENT_LIMIT = 256 * MEGABYTE
export const RESULT_LIMIT = 16 * MEGABYTE

const NEWLINE = 0x0a
const SEAM_LENGTH = 32
/** Inside a JSON string the quotes would be escaped, so few other lines hold these bytes. */
const MARKS = ['"type":"result"', '"type": "result"'].map((mark) => Buffer.from(mark))

function resultsIn(text: string): Record<string, unknown>[] {
  return [jsonIn(text)]
    .flat()
    .filter(isRecord)
    .filter(({ type }) => type === 'result')
}

function marked(bytes: Buffer): boolean {
  return MARKS.some((mark) => bytes.includes(mark))
}

/** Holds no more than one line, and parses only the lines that may be results. */
export const readStream: Reader = async function* (chunks, judge) {
  let parts: Buffer[] = []
  let size = 0
  let candidate = false
  // The end of the line so far, for a mark that is cut in two.
  let seam: Buffer = Buffer.alloc(0)
  const add = (part: Buffer): void => {
    candidate ||= marked(part) || marked(Buffer.concat([seam, part.subarray(0, SEAM_LENGTH)]))
    seam = Buffer.concat([seam, part.subarray(-SEAM_LENGTH)]).subarray(-SEAM_LENGTH)
    size += part.length
    if (size <= RESULT_LIMIT) parts.push(part)
    else parts = []
  }
  const endLine = async (): Promise<void> => {
    if (candidate && size > RESULT_LIMIT) judge.tooLarge(RESULT_LIMIT)
    else if (candidate) for (const result of resultsIn(Buffer.concat(parts).toString())) await judge.result(result)
    parts = []
    seam = Buffer.alloc(0)
    size = 0
    candidate = false
  }
  for await (const chunk of chunks) {
    yield chunk
    const [first, last] = [chunk.indexOf(NEWLINE), chunk.lastIndexOf(NEWLINE)]
    // The whole lines in the middle of a chunk are passed over together.
    const quiet = first >= 0 && !marked(chunk.subarray(first, last))
    let start = 0
    for (let end = first; end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      add(chunk.subarray(start, end))
      await endLine()
      start = (quiet ? last : end) + 1
    }
    add(chunk.subarray(start))
  }
  await endLine()
}

export const readDocument: Reader = async function* (chunks, judge) {
  const copy = keepCopy(DOCUMENT_LIMIT)
  yield* copy.output(chunks)
  const text = copy.text()
  if (text === undefined) judge.tooLarge(DOCUMENT_LIMIT)
  for (const result of resultsIn(text ?? '')) await judge.result(result)
}

/** For a release whose text output is the value itself. */
export const readText: Reader = async function* (chunks, judge) {
  const copy = keepCopy(RESULT_LIMIT)
  yield* copy.output(chunks)
  const text = copy.text()
  if (text === undefined) judge.tooLarge(RESULT_LIMIT)
  else await judge.text(text, jsonIn(text))
}

/** The user asked for text, and Claude Code for JSON. What is printed is what a newer release would print. */
export const readProseAsJson: Reader = async function* (chunks, judge) {
  const copy = keepCopy(DOCUMENT_LIMIT)
  for await (const _ of copy.output(chunks));
  const text = copy.text()
  if (text === undefined) return judge.tooLarge(DOCUMENT_LIMIT)
  const result = resultsIn(text).at(-1)
  if (!result) return yield text
  await judge.result(result)
  const { structured_output: value, result: prose } = result
  if (value !== undefined) yield `${JSON.stringify(value)}\n`
  else if (typeof prose === 'string' && prose !== '') yield `${prose}\n`
}
