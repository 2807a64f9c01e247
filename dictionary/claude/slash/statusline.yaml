# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/statusline]
since: 1.0.71
evidence: changelog
terminalOnly: true
usage:
  - /statusline [description]
summary:
  en: Have Claude set up the status line.
  zh: 让 Claude 配置状态栏。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /statusline show the branch and the model
