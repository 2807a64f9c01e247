# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--allow-dangerously-skip-permissions]
since: 2.0.26
evidence: observed
summary:
  en: Make `bypassPermissions` a mode that you can switch to later, without starting in it.
  zh: 允许稍后切换到 `bypassPermissions` 模式，但不以该模式启动。
examples:
  - run: claude --permission-mode plan --allow-dangerously-skip-permissions
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/permission-modes
