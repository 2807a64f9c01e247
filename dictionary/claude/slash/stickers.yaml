# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/stickers]
since: 1.0.128..2.0.45
evidence: observed
terminalOnly: true
summary:
  en: Order Claude Code stickers.
  zh: 订购 Claude Code 贴纸。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /stickers
