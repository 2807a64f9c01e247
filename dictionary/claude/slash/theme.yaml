# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/theme]
since: 0.2.9..2.0.73
evidence: changelog
terminalOnly: true
summary:
  en: Choose a color theme.
  zh: 选择配色主题。
related: [claude /config]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /theme
