# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/logout]
terminalOnly: true
summary:
  en: Sign out of your Anthropic account.
  zh: 退出 Anthropic 账号。
related: [claude /login]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /logout
