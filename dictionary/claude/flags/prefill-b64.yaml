# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--prefill-b64]
since: 2.1.113
evidence: observed
hidden: true
value: { name: base64 }
summary:
  en: An undocumented flag that takes a Base64 text.
  zh: 未公开的 flag，参数是一段 Base64 文本。
examples:
  - run: claude --prefill-b64 aGk
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
