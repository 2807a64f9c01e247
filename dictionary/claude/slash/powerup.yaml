# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/powerup]
since: 2.1.90
evidence: changelog
terminalOnly: true
summary:
  en: Learn features from short interactive lessons.
  zh: 通过简短的交互式课程了解各项功能。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /powerup
