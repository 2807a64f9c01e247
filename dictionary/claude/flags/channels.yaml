# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--channels]
since: 2.1.80
evidence: observed
hidden: true
value: { name: servers, arity: many }
looksLike: "^(plugin|server):"
repeatable: true
summary:
  en: Let the named MCP servers push messages into the session.
  zh: 允许指定的 MCP 服务器向会话推送消息。
constraints:
  - id: tagged-entries
    since: 2.1.84
    evidence: observed
    value: { matches: "^(plugin:[^@]+@.+|server:.+)$" }
    otherwise: { verdict: rejected, error: untagged }
    message:
      en: '`{token}` takes `plugin:NAME@MARKETPLACE` or `server:NAME`, not "{value}".'
      zh: "`{token}` 需要 `plugin:NAME@MARKETPLACE` 或 `server:NAME`，而不是“{value}”。"
errors:
  untagged:
    prints: "--channels entries must be tagged: {value}"
examples:
  - run: claude --channels plugin:alerts@acme
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/channels
