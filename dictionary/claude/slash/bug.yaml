# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/bug, { name: /share, since: 2.1.144, evidence: observed }]
terminalOnly: true
usage:
  - /bug [report]
summary:
  en: Report a bug, with as much of the conversation as you agree to send.
  zh: 报告问题，并按你同意的范围附上对话。
related: [claude /feedback]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /bug the diff view hangs
