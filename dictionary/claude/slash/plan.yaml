# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/plan]
since: 2.0.45..2.0.57
evidence: observed
terminalOnly: true
usage:
  - /plan [description]
summary:
  en: Enter plan mode, in which Claude proposes changes before it makes any.
  zh: 进入计划模式，让 Claude 先提出方案再动手。
useCases:
  - en: Agree on an approach before a large change.
    zh: 在做大改动之前先商定方案。
pitfalls:
  - en: In a script, use `--permission-mode plan` instead.
    zh: 脚本中请改用 `--permission-mode plan`。
related: [claude --permission-mode]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /plan split the billing module
