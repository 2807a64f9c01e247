# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/fast]
since: 2.1.6..2.1.37
evidence: changelog
usage:
  - /fast [on|off]
summary:
  en: Turn fast mode on or off.
  zh: 开启或关闭快速模式。
related: [claude /model]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /fast on
