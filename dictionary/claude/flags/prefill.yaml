# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--prefill]
since: 2.1.69
evidence: observed
hidden: true
value: { name: text }
summary:
  en: An undocumented flag that takes a text.
  zh: 未公开的 flag，参数是一段文本。
examples:
  - run: claude --prefill "Review the diff"
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
