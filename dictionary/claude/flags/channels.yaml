# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--channels]
since: 2.1.79..2.1.119
evidence: observed
hidden: true
value: { name: servers, arity: many }
looksLike: "^(plugin|server):"
repeatable: true
summary:
  en: Let the named MCP servers push messages into the session.
  zh: 允许指定的 MCP 服务器向会话推送消息。
examples:
  - run: claude --channels plugin:alerts@acme
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/channels
