# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/approved-tools]
since: 0.2.26
until: 0.2.29..0.2.50
evidence: changelog
replacedBy: claude /permissions
terminalOnly: true
summary:
  en: Manage which tools need no approval.
  zh: 管理哪些工具无需批准即可使用。
examples:
  - run: /approved-tools
