# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/advisor]
since: 0.2.9..2.1.119
evidence: changelog
terminalOnly: true
usage:
  - /advisor [model|off]
summary:
  en: Choose a second model that Claude consults at key moments, or turn it off.
  zh: 选择供 Claude 在关键时刻咨询的另一个模型，或关闭此功能。
related: [claude --advisor]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /advisor opus
