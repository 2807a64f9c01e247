# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--allowedTools, --allowed-tools]
value: { name: tools, arity: many }
looksLike: ^$|[(),*]|^mcp__|^[A-Z]\w*( +([A-Z]\w*|mcp__\S+))* *$
repeatable: true
summary:
  en: Approve tools in advance, so that they run without a permission prompt.
  zh: 预先批准指定的工具，调用时不再询问权限。
examples:
  - run: claude -p "Summarise the last commit" --allowedTools Read "Bash(git log *)"
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/permissions
