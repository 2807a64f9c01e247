# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/branch]
since: 2.1.77
evidence: changelog
terminalOnly: true
usage:
  - /branch [name]
summary:
  en: Go on in a copy of this conversation, and keep the original.
  zh: 切换到当前对话的一个副本继续，原对话保持不变。
related: [claude /fork, claude /resume]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /branch try-sqlite
