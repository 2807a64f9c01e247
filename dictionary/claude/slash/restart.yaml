# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/restart]
since: 2.1.212
evidence: observed
terminalOnly: true
summary:
  en: An undocumented command, named after restarting.
  zh: 未公开的命令，名称与重启有关。
examples:
  - run: /restart
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
