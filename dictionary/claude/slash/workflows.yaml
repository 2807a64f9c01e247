# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/workflows]
since: 2.1.146
evidence: observed
terminalOnly: true
summary:
  en: Watch, pause, resume or save workflow runs.
  zh: 查看、暂停、恢复或保存 workflow 的运行。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /workflows
