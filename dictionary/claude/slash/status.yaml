# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/status]
since: 0.2.50..0.2.105
evidence: changelog
terminalOnly: true
summary:
  en: Show the version, model, account and connection.
  zh: 显示版本、模型、账号和连接状态。
related: [claude /doctor]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /status
