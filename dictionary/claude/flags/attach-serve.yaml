# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--attach-serve]
since: 2.1.231..2.1.271
evidence: observed
hidden: true
value: { name: session-id }
summary:
  en: An undocumented flag that takes the id of a session.
  zh: 未公开的选项，参数是会话 ID。
examples:
  - run: claude --attach-serve "$SESSION"
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
