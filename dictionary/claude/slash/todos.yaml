# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/todos]
since: 1.0.94
until: 2.0.58..2.1.111
evidence: changelog
summary:
  en: List the session's to-do items.
  zh: 列出当前会话的待办事项。
examples:
  - run: /todos
