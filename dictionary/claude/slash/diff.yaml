# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/diff]
since: 2.1.6..2.1.50
evidence: observed
terminalOnly: true
summary:
  en: Browse the uncommitted changes, and each turn's edits.
  zh: 浏览未提交的改动以及每一轮所做的修改。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /diff
