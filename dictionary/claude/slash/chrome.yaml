# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/chrome]
since: 2.0.45..2.0.72
evidence: observed
terminalOnly: true
summary:
  en: Set up Claude in Chrome.
  zh: 配置 Claude in Chrome。
related: [claude --chrome]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /chrome
