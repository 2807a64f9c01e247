# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/remote]
terminalOnly: true
summary:
  en: An undocumented command, named after remote sessions.
  zh: 未公开的命令，名称与远程会话有关。
examples:
  - run: /remote
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
