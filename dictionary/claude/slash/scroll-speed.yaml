# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/scroll-speed]
since: 2.1.139
evidence: observed
terminalOnly: true
summary:
  en: Adjust how fast the mouse wheel scrolls in fullscreen mode.
  zh: 调整全屏模式下鼠标滚轮的滚动速度。
related: [claude /tui]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /scroll-speed
