# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--messaging-socket-path]
since: 2.1.224
evidence: observed
hidden: true
value: { name: path }
summary:
  en: An undocumented flag that takes the path of a socket.
  zh: 未公开的 flag，参数是 socket 的路径。
constraints:
  - id: absolute-path
    value: { except: ^$, matches: "^([/\\\\]|[A-Za-z]:)" }
    otherwise: { verdict: rejected, error: not-absolute }
    message:
      en: "`{token}` takes an absolute path."
      zh: "`{token}` 需要绝对路径。"
errors:
  not-absolute:
    prints: --messaging-socket-path must be an absolute path
examples:
  - run: claude --messaging-socket-path "$SOCKET"
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
