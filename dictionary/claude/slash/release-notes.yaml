# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names:
  - /release-notes
  - { name: /changelog, since: 2.1.140..2.1.358, evidence: observed }
since: 0.2.37
evidence: changelog
terminalOnly: true
summary:
  en: Read what changed in each release.
  zh: 查看各版本的更新说明。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /release-notes
