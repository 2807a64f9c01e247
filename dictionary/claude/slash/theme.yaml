# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/theme]
since: 0.2.9..0.2.50
evidence: observed
terminalOnly: true
summary:
  en: Choose a color theme.
  zh: 选择配色主题。
related: [claude /config]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /theme
