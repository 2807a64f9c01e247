# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--correlation-id]
since: 2.1.198..2.1.231
evidence: observed
hidden: true
value: { name: id }
summary:
  en: An undocumented flag that takes an id.
  zh: 未公开的选项，参数是一个 ID。
examples:
  - run: claude --correlation-id job-17
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
