// Which file a program's name stands for, and how to start it without a shell.
import { accessSync, constants, readFileSync, statSync } from 'node:fs'
import { delimiter, dirname, isAbsolute, join, resolve } from 'node:path'
import { Failure, type Program } from '@cmddict/core'

/** A file, then the arguments that go before the program's own. */
export type Starter = readonly [string, ...string[]]

export function executableVariable({ id }: Pick<Program, 'id'>): string {
  return `CMDDICT_${id.toUpperCase().replaceAll(/\W/g, '_')}_BIN`
}

function canRun(path: string): boolean {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false
    accessSync(path, constants.X_OK)
    return true
  } catch {
    return false
  }
}

/** Relative folders on PATH are passed over, so that the files of a repository never choose the executable. */
export function* onPath(name: string, env: NodeJS.ProcessEnv, platform = process.platform): Generator<string> {
  const endings = platform === 'win32' && !/\.\w+$/.test(name) ? ['.exe', '.cmd'] : ['']
  for (const folder of new Set((env['PATH'] ?? '').split(delimiter).filter((one) => isAbsolute(one)))) {
    for (const ending of endings) if (canRun(join(folder, name + ending))) yield join(folder, name + ending)
  }
}

/** The files that could be the program, best first. */
export function candidates(program: Program, env: NodeJS.ProcessEnv): Iterable<string> {
  const variable = executableVariable(program)
  const named = env[variable]
  if (!named) return onPath(program.id, env)
  const [found] = /[\\/]/.test(named) ? [resolve(named)].filter(canRun) : onPath(named, env)
  if (found !== undefined) return [found]
  const { en = '', zh = '' } = program.install ?? {}
  throw new Failure(
    {
      en: `${variable} names ${named}, which is not an executable file. ${en}`.trim(),
      zh: `${variable} 指向的 ${named} 不是可执行文件。${zh}`,
    },
    127,
  )
}

/** Only a shell can run the batch file that npm writes on Windows, so this starts what the batch file would. */
export function starterOf(path: string): Starter {
  if (!/\.cmd$/i.test(path)) return [path]
  const target = /"%~?dp0%?\\([^"]+)"\s+%\*/.exec(readFileSync(path, 'utf8'))?.[1]
  if (target === undefined) {
    throw new Failure(
      {
        en: `${path} is a batch file that npm did not write, and cannot be started without a shell.`,
        zh: `${path} 不是 npm 生成的批处理文件，不借助 shell 无法启动。`,
      },
      126,
    )
  }
  const file = join(dirname(path), ...target.split('\\'))
  return /\.exe$/i.test(file) ? [file] : [process.execPath, file]
}
