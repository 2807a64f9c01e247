# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/sandbox]
since: 1.0.128..2.0.45
evidence: observed
terminalOnly: true
summary:
  en: Turn the sandbox for shell commands on or off, where the platform has one.
  zh: 开启或关闭 shell 命令的沙箱，仅限支持的平台。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /sandbox
