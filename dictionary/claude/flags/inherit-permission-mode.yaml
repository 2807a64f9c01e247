# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--inherit-permission-mode]
since: 2.1.257
evidence: observed
hidden: true
value: { name: mode }
choices: [default, manual, acceptEdits, plan, auto, dontAsk, bypassPermissions]
summary:
  en: An undocumented flag that takes a permission mode.
  zh: 未公开的 flag，参数是一种权限模式。
examples:
  - run: claude --inherit-permission-mode plan
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
