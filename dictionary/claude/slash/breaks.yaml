# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/breaks]
since: 2.1.149
evidence: observed
terminalOnly: true
summary:
  en: An undocumented command, named after taking breaks.
  zh: 未公开的命令，名称与休息有关。
examples:
  - run: /breaks
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
