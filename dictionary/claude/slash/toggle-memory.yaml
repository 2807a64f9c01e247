# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/toggle-memory]
terminalOnly: true
summary:
  en: An undocumented command, named after switching memory on and off.
  zh: 未公开的命令，名称与开关记忆有关。
examples:
  - run: /toggle-memory
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
