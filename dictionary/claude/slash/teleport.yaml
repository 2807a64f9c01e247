# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/teleport, /tp]
since: 2.1.0
evidence: changelog
terminalOnly: true
summary:
  en: Bring a cloud session, with its branch, into this terminal.
  zh: 把云端会话连同它的分支拉到当前终端。
related: [claude /remote-control]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /teleport
