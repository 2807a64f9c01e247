# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/terminal-setup]
since: 1.0.25..1.0.110
evidence: changelog
terminalOnly: true
summary:
  en: Make Shift+Enter and other shortcuts work in your terminal.
  zh: 让 Shift+Enter 等快捷键在你的终端里生效。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /terminal-setup
