# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/goal]
since: 2.1.132
evidence: observed
usage:
  - /goal [condition|clear]
summary:
  en: Keep Claude working, turn after turn, until a condition holds.
  zh: 让 Claude 一轮接一轮地工作，直到满足指定条件。
related: [claude /loop]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /goal all tests pass
