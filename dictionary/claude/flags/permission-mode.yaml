# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--permission-mode]
value: { name: mode }
choices: [default, manual, acceptEdits, plan, auto, dontAsk, bypassPermissions]
summary:
  en: Choose how much Claude may do without asking.
  zh: 指定 Claude 无需询问即可执行哪些操作。
examples:
  - run: claude --permission-mode plan
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/permission-modes
