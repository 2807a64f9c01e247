# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/loops]
until: 2.1.329
evidence: observed
terminalOnly: true
summary:
  en: An undocumented command, named after the loops that `/loop` starts.
  zh: 未公开的命令，名称与 `/loop` 启动的循环有关。
examples:
  - run: /loops
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
