# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude daemon
names: [status]
since: 2.1.139
evidence: observed
partial: true
summary:
  en: Report on the supervisor, and exit 1 if none is running.
  zh: 报告守护进程的状态；未运行时退出码为 1。
sources:
  - https://code.claude.com/docs/en/agent-view
examples:
  - run: claude daemon status
