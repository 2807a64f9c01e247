# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/privacy-settings]
since: 0.2.9..2.1.119
evidence: docs
terminalOnly: true
summary:
  en: See and change your privacy settings, on a Pro or Max plan.
  zh: 查看和修改隐私设置，限 Pro 和 Max 套餐。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /privacy-settings
