# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--resume, -r]
value: { name: session, arity: optional }
looksLike: "[\\s\\S]*"
summary:
  en: Go back to an earlier conversation, by id or name, or from a list.
  zh: 按 ID 或名称恢复之前的对话，也可以从列表中选择。
examples:
  - run: claude --resume billing-refactor
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/sessions
