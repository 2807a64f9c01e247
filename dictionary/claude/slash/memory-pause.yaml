# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/memory-pause]
since: 2.1.187
evidence: observed
terminalOnly: true
summary:
  en: An undocumented command, named after pausing memory.
  zh: 未公开的命令，名称与暂停记忆有关。
examples:
  - run: /memory-pause
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
