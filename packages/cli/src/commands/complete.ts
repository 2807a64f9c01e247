// Answers one Tab, for the scripts that `completion` prints.
import { basename } from 'node:path'
import { newestRelease, parseTarget, type Program } from '@cmddict/core'
import { candidates } from '@cmddict/render/completion/candidates'
import { plainText } from '@cmddict/render/markup'
import type { Call } from '@cmddict/sdk'
import { printableLine } from '@cmddict/sdk/columns'
import { findInstalled } from '@cmddict/sdk/installed'

export async function run({ session, args }: Call): Promise<number> {
  const { dictionary, program: main, env, cacheDir, lang, out } = session
  // A stated target is for checks. What is typed at a prompt runs on the release that is installed.
  const installed = async (program: Program): Promise<string> => {
    const version = (await findInstalled(program, env, cacheDir)).found?.version
    return (version && parseTarget(program, version).releases[0]) || newestRelease(program)
  }
  const [command = '', ...words] = args
  const current = words.pop() ?? ''
  const offer = await candidates({ dictionary, main, current, installed }, [basename(command, '.exe'), ...words])
  const described = new Map(
    typeof offer === 'string' ? [] : offer.toReversed().map(({ word, summary }) => [word, summary]),
  )
  const lines = [...described]
    .toReversed()
    .map(([word, summary]) => [word, ...(summary ? [plainText(summary[lang])] : [])].map(printableLine).join('\t'))
  out.write(`${[typeof offer === 'string' ? offer : 'words', ...lines].join('\n')}\n`)
  return 0
}
