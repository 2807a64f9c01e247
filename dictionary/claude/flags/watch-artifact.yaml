# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--watch-artifact]
since: 2.1.231..2.1.271
evidence: observed
hidden: true
value: { name: artifact }
summary:
  en: An undocumented flag that takes an artifact.
  zh: 未公开的选项，参数是一个 artifact。
examples:
  - run: claude --watch-artifact "$ARTIFACT"
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
