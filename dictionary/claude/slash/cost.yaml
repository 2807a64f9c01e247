# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/cost]
summary:
  en: Show what this session has cost.
  zh: 显示当前会话的花费。
history:
  - release: 2.1.118
    evidence: changelog
    note: { en: It becomes another name for `/usage`., zh: 成为 `/usage` 的别名。 }
related: [claude /usage]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /cost
