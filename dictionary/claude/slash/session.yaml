# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/session]
terminalOnly: true
summary:
  en: An undocumented command, named after the current session.
  zh: 未公开的命令，名称与当前会话有关。
examples:
  - run: /session
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
