# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--session-id]
value: { name: uuid }
summary:
  en: Give the new session a UUID of your choosing.
  zh: 为新会话指定你自己选定的 UUID。
examples:
  - run: claude -p "Start the audit" --session-id 3f2b8c1e-7a4d-4e9b-9c55-0d6e1f2a3b4c
sources:
  - https://code.claude.com/docs/en/cli-reference
