import { homedir } from 'node:os'
import { join } from 'node:path'

/** Where tests keep the real releases that they fetch. */
export const RELEASES =
  process.env.CLAUDE_RELEASES ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'claude-releases')
