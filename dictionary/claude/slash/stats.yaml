# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/stats]
since: 2.0.64
evidence: changelog
summary:
  en: Show statistics on your use of Claude Code.
  zh: 显示 Claude Code 的使用统计。
history:
  - release: 2.1.118
    evidence: changelog
    note: { en: It becomes another name for `/usage`., zh: 成为 `/usage` 的别名。 }
related: [claude /usage]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /stats
