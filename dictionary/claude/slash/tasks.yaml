# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names:
  - { name: /tasks, since: 1.0.128..2.0.45, evidence: observed }
  - /bashes
since: 1.0.25..1.0.93
evidence: observed
terminalOnly: true
summary:
  en: See and manage this session's background work.
  zh: 查看和管理当前会话的后台任务。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /tasks
