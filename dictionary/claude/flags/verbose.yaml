# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--verbose]
summary:
  en: Show every turn in full, not only the result.
  zh: 完整显示每一轮的内容，而不只是结果。
examples:
  - run: claude --verbose
sources:
  - https://code.claude.com/docs/en/cli-reference
