# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/effort]
since: 2.1.50..2.1.72
evidence: changelog
usage:
  - /effort [level|auto|status]
summary:
  en: Set how hard the model thinks.
  zh: 设置模型的思考强度。
related: [claude --effort, claude /model]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /effort high
