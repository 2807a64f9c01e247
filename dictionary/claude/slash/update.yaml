# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/update]
since: 0.2.9..2.1.116
evidence: changelog
terminalOnly: true
summary:
  en: Update Claude Code from inside a session.
  zh: 在会话中更新 Claude Code。
examples:
  - run: /update
