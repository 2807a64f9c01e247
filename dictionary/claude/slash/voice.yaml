# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/voice]
since: 0.2.9..2.1.69
evidence: changelog
terminalOnly: true
usage:
  - /voice [hold|tap|off]
summary:
  en: Turn dictation on or off.
  zh: 开启或关闭语音输入。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /voice tap
