import type { Harvest } from '../harvest.ts'
import { UNKNOWN, type Traced } from '../traced.ts'

export const CLAUDE = 'claude'
export const INSTALLER = 'claude.ai/install.sh'

/** Notes the release that `curl …/install.sh | bash -s RELEASE` installs. */
export function installerPin(harvest: Harvest, download: string, shellWords: () => Traced[]): void {
  const program = download.includes(INSTALLER) && harvest.programs.find(({ id }) => id === CLAUDE)
  if (!program) return
  const words = shellWords()
  const last = words.at(-1)
  if (!last || UNKNOWN.test(last.text)) return
  harvest.pins.push({ program, release: /^v?\d/.test(last.text) ? last.text : 'latest', offset: last.at(0) })
}
