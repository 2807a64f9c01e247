// A round trip with a real release, for tests. It works from a checkout only, because it bundles the API's source.
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { DUMMY_KEY, type Ran, type RunOptions, runSandboxed, type Sandbox } from './sandbox.ts'
import type { MessagesRequest, Rule } from './stand-in-api.ts'

/** Runs a command in the sandbox with a dummy key, beside a stand-in API that follows `rules`. */
export async function runWithStandIn(
  sandbox: Sandbox,
  command: readonly string[],
  { rules = [], ...options }: RunOptions & { rules?: readonly Rule[] } = {},
): Promise<Ran & { requests: MessagesRequest[] }> {
  const own = join(sandbox.folder, '.stand-in')
  await build({
    entryPoints: [fileURLToPath(new URL('stand-in-main.ts', import.meta.url))],
    outfile: join(own, 'api.mjs'),
    bundle: true,
    platform: 'node',
    format: 'esm',
  })
  await writeFile(join(own, 'requests'), '')
  const ran = await runSandboxed(
    { ...sandbox, env: { ANTHROPIC_API_KEY: DUMMY_KEY, ...sandbox.env } },
    ['node', '/sandbox/.stand-in/api.mjs', '/sandbox/.stand-in/requests', JSON.stringify(rules), ...command],
    options,
  )
  const lines = (await readFile(join(own, 'requests'), 'utf8')).split('\n').filter(Boolean)
  return { ...ran, requests: lines.map((line): MessagesRequest => JSON.parse(line)) }
}
