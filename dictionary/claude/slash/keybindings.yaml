# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/keybindings]
since: 2.1.18
evidence: changelog
terminalOnly: true
summary:
  en: Open the file that holds your keyboard shortcuts.
  zh: 打开快捷键配置文件。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /keybindings
