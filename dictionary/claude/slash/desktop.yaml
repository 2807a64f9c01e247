# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/desktop, /app]
since: 0.2.9..2.1.119
evidence: changelog
terminalOnly: true
summary:
  en: Carry on with this session in the desktop app.
  zh: 在桌面应用中继续当前会话。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /desktop
