# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--disallowedTools, --disallowed-tools]
value: { name: tools, arity: many }
looksLike: ^$|[(),*]|^mcp__|^[A-Z]\w*( +([A-Z]\w*|mcp__\S+))* *$
repeatable: true
summary:
  en: Deny tools, or certain uses of them, whatever else allows them.
  zh: 禁用指定的工具或其特定用法，优先于任何允许规则。
examples:
  - run: claude -p "Tidy the docs" --disallowedTools WebFetch "Bash(git push *)"
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/permissions
