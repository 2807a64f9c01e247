# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/background, /bg]
since: 2.1.139
evidence: observed
terminalOnly: true
usage:
  - /background [prompt]
summary:
  en: Move this session to the background and free the terminal.
  zh: 把当前会话转到后台，腾出终端。
related: [claude agents, claude /fork, claude /stop]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /background finish the migration
