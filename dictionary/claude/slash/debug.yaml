# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/debug]
since: 2.1.30
evidence: changelog
usage:
  - /debug [description]
summary:
  en: Turn on the debug log, and have Claude look in it for the cause of a problem.
  zh: 开启调试日志，并让 Claude 据此排查问题。
related: [claude --debug, claude /doctor]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /debug my hook never runs
