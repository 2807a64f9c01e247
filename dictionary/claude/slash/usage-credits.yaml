# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/usage-credits]
since: 2.1.144
evidence: observed
terminalOnly: true
summary:
  en: Set up usage credits, or ask your admin for them.
  zh: 设置 usage credits，或向管理员申请。
related: [claude /extra-usage, claude /usage]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /usage-credits
