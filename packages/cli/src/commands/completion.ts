import { completionScript, type Shell } from '@cmddict/render/completion/scripts'
import type { Call } from '@cmddict/sdk'

export function run({ session: { dictionary, out }, args: [shell] }: Call): number {
  out.write(completionScript(shell as Shell, dictionary.names('', 'program')))
  return 0
}
