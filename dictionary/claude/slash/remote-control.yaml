# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/remote-control, /rc]
since: 0.2.9..2.1.69
evidence: changelog
terminalOnly: true
usage:
  - /remote-control [name]
summary:
  en: Let claude.ai and the mobile app drive this session.
  zh: 允许从 claude.ai 和手机应用操控当前会话。
related: [claude /teleport]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /remote-control
