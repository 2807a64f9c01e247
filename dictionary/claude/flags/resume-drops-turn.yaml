# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--resume-drops-turn]
since: 2.1.198..2.1.231
evidence: observed
hidden: true
value: { name: message-id }
summary:
  en: An undocumented flag that takes the id of a message.
  zh: 未公开的选项，参数是消息 ID。
examples:
  - run: claude --resume-drops-turn "$MESSAGE"
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
