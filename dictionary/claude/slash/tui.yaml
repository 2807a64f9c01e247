# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/tui]
since: 2.1.110
evidence: changelog
terminalOnly: true
usage:
  - /tui [default|fullscreen]
summary:
  en: Switch between the ordinary and the fullscreen display.
  zh: 在普通显示和全屏显示之间切换。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /tui fullscreen
