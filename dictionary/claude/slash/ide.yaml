# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/ide]
since: 0.2.50..1.0.25
evidence: observed
terminalOnly: true
summary:
  en: Connect to an editor, and show the state of the connection.
  zh: 连接编辑器并显示连接状态。
related: [claude --ide]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /ide
