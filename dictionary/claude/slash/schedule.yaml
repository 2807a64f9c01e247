# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/schedule, /routines]
since: 2.1.160
evidence: observed
terminalOnly: true
usage:
  - /schedule [description]
summary:
  en: Create and manage routines, which run in the cloud on a schedule.
  zh: 创建和管理在云端定时运行的例行任务。
related: [claude /loop]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /schedule triage new issues every morning
