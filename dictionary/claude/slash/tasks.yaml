# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/tasks, /bashes]
since: 0.2.9..2.1.2
evidence: changelog
terminalOnly: true
summary:
  en: See and manage this session's background work.
  zh: 查看和管理当前会话的后台任务。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /tasks
