# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/wellbeing]
since: 2.1.149
evidence: observed
terminalOnly: true
summary:
  en: An undocumented command, named after well-being.
  zh: 未公开的命令，名称与身心健康有关。
examples:
  - run: /wellbeing
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
