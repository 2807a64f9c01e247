# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/tag]
since: 0.2.9..2.1.19
until: 2.1.92
evidence: changelog
terminalOnly: true
summary:
  en: Put a tag on this session.
  zh: 给当前会话加上标签。
related: [claude /rename]
examples:
  - run: /tag bugfix
