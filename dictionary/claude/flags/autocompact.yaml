# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--autocompact]
since: 2.1.198..2.1.231
evidence: observed
value: { name: auto|tokens }
summary:
  en: Choose how large the conversation may grow before it is compacted.
  zh: 设置对话增长到多大时自动压缩。
examples:
  - run: claude --autocompact 300k
sources:
  - https://code.claude.com/docs/en/cli-reference
