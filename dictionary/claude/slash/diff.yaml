# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/diff]
since: 0.2.9..2.1.149
evidence: changelog
terminalOnly: true
summary:
  en: Browse the uncommitted changes, and each turn's edits.
  zh: 浏览未提交的改动以及每一轮所做的修改。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /diff
