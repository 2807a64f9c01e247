# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/help]
terminalOnly: true
summary:
  en: Show the commands and shortcuts.
  zh: 显示可用的命令和快捷键。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /help
