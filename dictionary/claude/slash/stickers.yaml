# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/stickers]
since: 0.2.9..2.1.240
evidence: docs
terminalOnly: true
summary:
  en: Order Claude Code stickers.
  zh: 订购 Claude Code 贴纸。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /stickers
