# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude daemon
names: [logs]
since: 2.1.139
evidence: observed
partial: true
summary:
  en: Follow the supervisor's log until you interrupt it.
  zh: 持续显示守护进程的日志，直到被中断。
sources:
  - https://code.claude.com/docs/en/agent-view
examples:
  - run: claude daemon logs
