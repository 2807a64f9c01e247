# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--sdk-url]
since: 1.0.124
evidence: observed
hidden: true
value: { name: url }
summary:
  en: An undocumented flag that takes a URL.
  zh: 未公开的 flag，参数是一个 URL。
examples:
  - run: claude --sdk-url "$URL"
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
