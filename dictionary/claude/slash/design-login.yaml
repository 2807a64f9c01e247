# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/design-login]
since: 2.1.178
until: 2.1.349
evidence: observed
terminalOnly: true
summary:
  en: Authorize `/design-sync` with your claude.ai account.
  zh: 用 claude.ai 账号为 `/design-sync` 授权。
related: [claude /design-sync]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /design-login
