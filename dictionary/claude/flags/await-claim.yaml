# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--await-claim]
since: 2.1.281
evidence: observed
hidden: true
summary:
  en: An undocumented switch.
  zh: 未公开的开关。
examples:
  - run: claude --await-claim
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
