// Makes a real release ready to be asked, inside the sandbox.
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'
import { fetchRelease } from '@cmddict/claude/releases'
import { runSandboxed } from './sandbox.ts'
import type { OpenRelease } from './sweep.ts'

/** Closing it deletes its private home, and the release too unless it is to be kept. */
export async function openRelease(version: string, cache: string, keep: boolean): Promise<OpenRelease> {
  const release = await fetchRelease(version, cache)
  const folder = await mkdtemp(join(tmpdir(), 'cmddict-probe-'))
  // On Node 22 and later, the compile cache saves a script build about a third of each run after its first.
  const sandbox = { folder, mounts: { '/release': release.folder }, env: { NODE_COMPILE_CACHE: '/sandbox/.compiled' } }
  const program = join('/release', relative(release.folder, release.program))
  return {
    run: async (args, { files = {}, ...options } = {}) => {
      for (const [path, text] of Object.entries(files)) {
        await mkdir(dirname(join(folder, path)), { recursive: true })
        await writeFile(join(folder, path), text)
      }
      const ran = await runSandboxed(sandbox, [program, ...args], options)
      for (const path of Object.keys(files)) await rm(join(folder, path), { force: true })
      return ran
    },
    close: async () => {
      await rm(folder, { recursive: true, force: true })
      if (!keep) await rm(release.folder, { recursive: true, force: true })
    },
  }
}
