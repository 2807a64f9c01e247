// Which extractor reads a file, or a fenced block. Each is loaded only when a file of its kind names a program.
import type { Extractor } from './harvest.ts'

interface Kind {
  /** Matches the file's path, with forward slashes. */
  path: RegExp
  /** Matches the interpreter in a `#!` line, and the label of a fenced block. */
  language?: RegExp
  /** It is read even if it names no program. */
  always?: boolean
  /** Its install lines and dependencies speak for the repository. Lower ranks go first. */
  pinRank?: number
  load: () => Promise<Extractor>
}

const markdown = async (): Promise<Extractor> => {
  const { readMarkdown } = await import('./extractors/markdown.ts')
  return (source, place) =>
    readMarkdown(source, place, async (language, block, inner) => {
      const extract = await KINDS.find((kind) => kind.language?.test(language))?.load()
      await extract?.(block, inner)
    })
}

export const KINDS: readonly Kind[] = [
  {
    path: /\/(?:\.claude\/settings(?:\.local)?|managed-settings)\.json$/,
    always: true,
    load: async () => (await import('./claude/settings.ts')).extractSettings,
  },
  { path: /\/hooks\/hooks\.json$/, load: async () => (await import('./claude/settings.ts')).extractHookCommands },
  {
    path: /\/\.claude\/agents\/.*\.md$/,
    always: true,
    async load() {
      const [{ extractAgent }, body] = await Promise.all([import('./claude/agent-file.ts'), markdown()])
      return (source, place) => {
        extractAgent(source, place)
        return body(source, place)
      }
    },
  },
  { path: /\/package\.json$/, pinRank: 0, load: async () => (await import('./extractors/package-json.ts')).extract },
  {
    path: /(?:\.zsh|\/(?:\.|dot_)?z(?:shrc|profile|shenv|login)(?:\.local)?)$/i,
    language: /^zsh$/,
    pinRank: 3,
    load: async () => (await import('./extractors/shell.ts')).extractZsh,
  },
  {
    path: /(?:\.(?:sh|bash|ksh|command)|\/(?:\.|dot_)?(?:bashrc|bash_\w+(?<!history)|kshrc)(?:\.local)?|\/\.(?:profile|aliases|functions|envrc)|\/\.husky\/[\w-]+)$/i,
    language: /^(?:ba|da|a|k)?sh$/,
    pinRank: 3,
    load: async () => (await import('./extractors/shell.ts')).extract,
  },
  { path: /\.(?:md|mdx|mdc|markdown)$/i, load: markdown },
  {
    path: /\.ya?ml$/i,
    language: /^ya?ml$/,
    pinRank: 2,
    load: async () => (await import('./extractors/ci.ts')).extract,
  },
  {
    path: /\.py$/i,
    language: /^(?:python[\d.]*|py|uv)$/,
    load: async () => (await import('./extractors/python.ts')).extract,
  },
  {
    path: /(?<!\.min|\.d)\.(?:[cm]?[jt]s|[jt]sx)$/i,
    language: /^(?:node|bun|deno|tsx?|zx|js|mjs|javascript|typescript)$/,
    load: async () => (await import('./extractors/javascript.ts')).extract,
  },
  {
    path: /\.psm?1$/i,
    language: /^(?:pwsh|powershell|ps1?)$/,
    load: async () => (await import('./extractors/powershell.ts')).extract,
  },
  {
    path: /(?:\/(?:gnu)?makefile(?:\.\w+)?|\.mk)$/i,
    language: /^make(?:file)?$/,
    pinRank: 3,
    load: async () => (await import('./extractors/makefile.ts')).extract,
  },
  {
    path: /[/.](?:docker|container)file(?:[.-][\w.-]+)?$/i,
    language: /^docker(?:file)?$/,
    pinRank: 1,
    load: async () => (await import('./extractors/dockerfile.ts')).extract,
  },
]

/** A record of what earlier releases did is right to show lines that no longer run. */
const CHANGELOG =
  /\/(?:(?:change[-_]?log|changes|history|news|release[-_ ]?notes|releases)(?:[-_.][^/]*)?|(?:\.changeset|change-?logs?|release-notes)\/[^/]*)\.mdx?$/i

/** Files that are never scripts, and so are not opened to look for a `#!` line. `Dockerfile.go` is not one. */
const INERT =
  /(?<!file)\.(?:[ch](?:pp)?|cc|cs|go|java|kt|rs|swift|php|sql|s?css|html?|xml|svg|csv|txt|rst|po|lock|map|snap|png|jpe?g|gif|webp|ico|pdf|woff2?|ttf|zip|gz|jar|pyc|o|so)$/

export type { Kind }

export function kindOfPath(path: string): Kind | undefined {
  return KINDS.find((kind) => kind.path.test(path))
}

const ALWAYS = KINDS.filter(({ always }) => always)

export function isAlwaysRead(path: string): boolean {
  return ALWAYS.some((kind) => kind.path.test(path))
}

export function isInert(path: string): boolean {
  return INERT.test(path.slice(-12))
}

export function isChangelog(path: string): boolean {
  return CHANGELOG.test(path)
}

export function kindOfShebang(head: string): Kind | undefined {
  const interpreter = /^\ufeff?#! ?\S*?([\w.]+)(?:(?<=env)(?: +-\S+)* +(?:npx +)?([\w.]+))?(?:\s|$)/.exec(head)
  const name = interpreter?.[2] ?? interpreter?.[1]
  return name === undefined ? undefined : KINDS.find(({ language }) => language?.test(name))
}
