import type { Context } from '@cmddict/core'
import type { Env } from './folders.ts'
import { definesSlash, settingIsOn } from './settings.ts'

/** The id of the entry that this package knows more about. */
export const PROGRAM_ID = 'claude'

/** What a line would find in Claude Code's own files. */
export function claudeContext(cwd: string, env: Env): Pick<Context, 'setting' | 'definesSlash'> {
  return {
    setting(name, valueOf) {
      const [settings, sources] = [valueOf('--settings'), valueOf('--setting-sources')]
      if (typeof settings === 'object' || typeof sources === 'object') return undefined
      return settingIsOn(name, cwd, env, { settings, sources })
    },
    definesSlash: (name) => definesSlash(name, cwd, env),
  }
}
