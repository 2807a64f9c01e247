# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--tools]
value: { name: tools, arity: many }
looksLike: ^$|^default$|[(),*]|^mcp__|^[A-Z]\w*( +([A-Z]\w*|mcp__\S+))* *$
repeatable: true
summary:
  en: Choose which built-in tools Claude has at all.
  zh: 指定 Claude 可以使用哪些内置工具。
examples:
  - run: claude -p "Where is the config parsed?" --tools Read,Grep,Glob
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/tools-reference
