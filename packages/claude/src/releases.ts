// Claude Code's releases on npm. All of it goes through the user's own `npm`, so their registry and proxy apply.
import { existsSync } from 'node:fs'
import { chmod, mkdir, mkdtemp, readdir, readFile, rename, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Release } from '@cmddict/core/entry'
import { Failure } from '@cmddict/core/failure'
import type { Text } from '@cmddict/core/text'
import { compareVersions } from '@cmddict/core/version'
import { npm } from '@cmddict/sdk/npm'

const PACKAGE = '@anthropic-ai/claude-code'
const VERSION = /^\d+\.\d+\.\d+$/

export interface FetchedRelease {
  /** The folder that holds this release and nothing else. */
  folder: string
  /** The executable file. */
  program: string
  /** What starts it on any system: the program, after Node if it is a script. */
  command: [string, ...string[]]
}

/** Every release that can be installed, oldest first. */
export async function listReleases(): Promise<Release[]> {
  const answer = await npm(['view', PACKAGE, 'versions', 'time', '--json'], {
    en: `Cannot list the releases of ${PACKAGE}`,
    zh: `无法列出 ${PACKAGE} 的版本`,
  })
  const { versions, time }: { versions: string[]; time?: Record<string, string> } = JSON.parse(answer)
  return versions
    .filter((version) => VERSION.test(version))
    .toSorted(compareVersions)
    .map((version) => ({ version, date: time?.[version]?.slice(0, 10) }))
}

/**
 * Installs a release as `cache/VERSION`, unless it is there. None of its scripts run. The folder appears by a rename,
 * so an interrupted or concurrent fetch never leaves half a release under that name.
 */
export async function fetchRelease(
  version: string,
  cache: string,
  report: (progress: Text) => void = () => {},
): Promise<FetchedRelease> {
  if (!VERSION.test(version)) {
    throw new Failure({
      en: `\`${version}\` is not a release. Give all three numbers of one.`,
      zh: `\`${version}\` 不是版本号，请写出完整的三段数字。`,
    })
  }
  const folder = join(cache, version)
  if (existsSync(folder)) return locate(folder)

  report({ en: `Fetching Claude Code ${version} from npm...`, zh: `正在从 npm 获取 Claude Code ${version}……` })
  await mkdir(cache, { recursive: true })
  const staging = await mkdtemp(join(cache, `.${version}-`))
  try {
    const quietly = ['--no-audit', '--no-fund', '--no-update-notifier', '--loglevel=error']
    const exactly = ['--global=false', '--include=optional', '--ignore-scripts', '--prefix', staging]
    await npm(['install', ...quietly, ...exactly, `${PACKAGE}@${version}`], {
      en: `Cannot fetch Claude Code ${version}`,
      zh: `无法获取 Claude Code ${version}`,
    })
    await chmod((await locate(staging)).program, 0o755)
    await rename(staging, folder).catch((error: unknown) => {
      // Another fetch of the same release got there first.
      if (!existsSync(folder)) throw error
    })
  } finally {
    await rm(staging, { recursive: true, force: true })
  }
  report({ en: `Claude Code ${version} is in ${folder}`, zh: `Claude Code ${version} 已保存到 ${folder}` })
  return locate(folder)
}

/** Newer releases keep a native program in a package for each platform. Older ones are a script. */
async function locate(folder: string): Promise<FetchedRelease> {
  const main = join(folder, 'node_modules', PACKAGE)
  const scope = dirname(main)
  if (existsSync(main)) {
    const binary = process.platform === 'win32' ? 'claude.exe' : 'claude'
    const native = (await readdir(scope)).map((name) => join(scope, name, binary)).find((file) => existsSync(file))
    if (native) return { folder, program: native, command: [native] }

    const { bin }: { bin?: { claude?: string } } = JSON.parse(await readFile(join(main, 'package.json'), 'utf8'))
    const script = join(main, bin?.claude ?? '')
    if (/\.m?js$/.test(script)) return { folder, program: script, command: [process.execPath, script] }
  }
  const platform = `${process.platform}-${process.arch}`
  throw new Failure({
    en: `${folder} holds no Claude Code program for ${platform}. Delete the folder if it is there, and try again.`,
    zh: `${folder} 中没有适用于 ${platform} 的 Claude Code 程序。如果该目录存在，请删除后重试。`,
  })
}
