# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--metadata]
since: 2.1.328
evidence: observed
hidden: true
value: { name: keyvalue }
summary:
  en: An undocumented flag that takes a value.
  zh: 未公开的 flag，需要一个参数值。
examples:
  - run: claude --metadata "$METADATA"
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
