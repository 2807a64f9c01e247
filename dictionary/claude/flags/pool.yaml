# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--pool]
since: 2.1.198..2.1.231
evidence: observed
hidden: true
value: { name: id }
summary:
  en: An undocumented flag that takes the id of a pool.
  zh: 未公开的选项，参数是资源池的 ID。
examples:
  - run: claude --pool ccpool_abc123
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
