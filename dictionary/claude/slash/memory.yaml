# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/memory]
since: 0.2.50..1.0.25
evidence: observed
terminalOnly: true
summary:
  en: Edit the `CLAUDE.md` files, and manage Claude's own notes.
  zh: 编辑 `CLAUDE.md` 文件，并管理 Claude 的自动记忆。
related: [claude /init]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /memory
