# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--workload]
since: 2.1.71
evidence: observed
hidden: true
value: { name: tag }
summary:
  en: An undocumented flag that takes a tag.
  zh: 未公开的 flag，参数是一个标签。
examples:
  - run: claude --workload nightly
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
