# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/remote-env]
since: 2.1.0
evidence: changelog
terminalOnly: true
summary:
  en: Choose the default environment for cloud sessions.
  zh: 选择云端会话的默认环境。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /remote-env
