# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--parent-session-id]
since: 2.1.16
evidence: observed
hidden: true
value: { name: id }
summary:
  en: An undocumented flag that takes the id of a session.
  zh: 未公开的 flag，参数是会话 ID。
examples:
  - run: claude --parent-session-id "$SESSION"
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
