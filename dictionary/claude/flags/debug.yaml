# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--debug, -d]
value: { name: filter, arity: optional }
looksLike: ^!?[\w-]+(, *!?[\w-]+)*$
summary:
  en: Write a debug log, of all categories or of those that the filter picks.
  zh: 记录调试日志，可以用过滤条件只保留部分类别。
examples:
  - run: claude --debug=hooks,mcp
sources:
  - https://code.claude.com/docs/en/cli-reference
