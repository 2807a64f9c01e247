# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/feedback]
since: 0.2.9..2.1.14
evidence: changelog
terminalOnly: true
usage:
  - /feedback [report]
summary:
  en: Send feedback on Claude Code to Anthropic.
  zh: 向 Anthropic 发送对 Claude Code 的反馈。
related: [claude /bug]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /feedback
