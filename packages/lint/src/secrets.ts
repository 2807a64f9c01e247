// Keeps the secrets on a linted line out of every report.

const NAME = String.raw`(?:key|token|secret|passw(?:or)?d|pass|pwd|credentials?|auth(?:orization)?|cookie|signature|_pat|headers?)`
const QUOTED = String.raw`(?<=")(?:\\.|[^"\\\n])+|(?<=')[^'\n]+`
const VALUE = String.raw`(?:\\?["'])?(${QUOTED}|[^\s"'\\;&|,)]+)`

/** The secret is the last group of each. */
const PATTERNS = [
  String.raw`(?:authorization|cookie)\\?["']?\s*[:=]\s*(?:\\?["'])?(?:(?:bearer|basic|token|digest)\s+)?([^"'\\\n]+)`,
  String.raw`\bbearer\s+([\w.~+/=-]{6,})`,
  String.raw`${NAME}(?:[_-]\w{1,20})?\\?["'\]]{0,2}[ \t]*(?::=|[:=])[ \t]*${VALUE}`,
  String.raw`(?:--[\w-]{0,30}(?:key|token|secret|password)["']?,?|\bENV \w{0,40}${NAME})[ \t]+(?!-)${VALUE}`,
  String.raw`://[^\s/:@]{0,100}:([^\s/@]+)(?=@|…)`,
  String.raw`\b((?:sk-|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|npm_|AKIA|AIza|eyJ)[\w.-]{8,})`,
]
const MASK = '***'
const SHORTEST = 4

function spansIn(text: string): [number, number][] {
  return PATTERNS.flatMap((pattern) =>
    Array.from(text.matchAll(new RegExp(pattern, 'gi'))).flatMap(({ 0: whole, 1: secret = '', index }) =>
      // The name of a variable gives nothing away, and nor does the placeholder in a fix.
      /^\$(?:\{|\(|[a-z_]+$)|^value$/i.test(secret)
        ? []
        : [[index + whole.length - secret.length, index + whole.length] as [number, number]],
    ),
  )
}

export interface Redactor {
  /** Masks a message, in which a secret may stand alone or cut short. */
  message: (text: string) => string
  /** Masks a line and cuts it at some offsets, which may fall inside a secret. */
  cut: (line: string, offsets: readonly number[]) => string[]
}

function cut(line: string, offsets: readonly number[]): string[] {
  const hidden = new Uint8Array(line.length)
  for (const [start, end] of spansIn(line)) hidden.fill(1, start, end)
  const bounds = [0, ...offsets, line.length]
  return bounds.slice(1).map((end, index) => {
    let piece = ''
    for (let at = bounds[index] ?? 0; at < end; at += 1) {
      if (!hidden[at]) piece += line.charAt(at)
      else if (at === bounds[index] || !hidden[at - 1]) piece += MASK
    }
    return piece
  })
}

/** `context` is the text that the messages quote from. */
export function createRedactor(context: string): Redactor {
  const secrets = spansIn(context)
    .flatMap(([start, end]) => context.slice(start, end).split(/\s+/).slice(0, 1))
    // A short plain word, as in `id-token: write`, is no secret and may well be part of a flag.
    .filter((word) => word.length >= 12 || (word.length >= 6 && /\d/.test(word)))
  const message = (text: string): string => {
    let masked = text
    for (const secret of secrets) {
      masked = masked.replaceAll(secret, MASK).replaceAll(/[\w.~+/=-]{4,}(?=…)/g, (word) => {
        const start = word.indexOf(secret.slice(0, SHORTEST))
        return start !== -1 && secret.startsWith(word.slice(start)) ? word.slice(0, start) + MASK : word
      })
    }
    // Only what a message quotes is the user's text.
    return masked.replaceAll(/`[^`]*`|"[^]*"|“[^]*”|'[^]*'/g, (quoted) => {
      return quoted.charAt(0) + cut(quoted.slice(1, -1), []).join('') + quoted.slice(-1)
    })
  }
  return { message, cut }
}
