# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/btw]
since: 2.1.50..2.1.79
evidence: observed
terminalOnly: true
usage:
  - /btw [question]
summary:
  en: Ask a side question that stays out of the conversation.
  zh: 顺便问个问题，不写入对话。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /btw which port does the dev server use?
