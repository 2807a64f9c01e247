# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/hooks]
since: 1.0.37..1.0.93
evidence: observed
terminalOnly: true
summary:
  en: Browse the hooks that are configured.
  zh: 查看已配置的 hook。
related: [claude PreToolUse]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /hooks
