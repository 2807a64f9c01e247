# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/limit-reset]
since: 2.1.248
evidence: observed
terminalOnly: true
summary:
  en: An undocumented command, named after resetting a usage limit.
  zh: 未公开的命令，名称与重置用量上限有关。
examples:
  - run: /limit-reset
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
