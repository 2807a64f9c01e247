# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/design]
since: 2.1.198
until: 2.1.265
evidence: observed
terminalOnly: true
summary:
  en: An undocumented command, named after design work.
  zh: 未公开的命令，名称与设计有关。
examples:
  - run: /design
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
