import type { Watcher } from './launch.ts'

export interface Copy {
  output: NonNullable<Watcher['output']>
  /** All that has passed, unless it was more than the limit. */
  text: () => string | undefined
}

/** Passes a program's output on as it comes, and keeps up to `limit` bytes of it to look at afterwards. */
export function keepCopy(limit: number): Copy {
  const kept: Buffer[] = []
  let size = 0
  return {
    async *output(chunks) {
      for await (const chunk of chunks) {
        size += chunk.length
        if (size <= limit) kept.push(chunk)
        else kept.length = 0
        yield chunk
      }
    },
    text: () => (size <= limit ? Buffer.concat(kept).toString() : undefined),
  }
}
