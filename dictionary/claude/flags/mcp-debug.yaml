# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--mcp-debug]
since: 0.2.35
until: 2.1.193
evidence: observed
replacedBy: claude --debug
summary:
  en: Showed the errors of MCP servers. It was deprecated long before it was removed.
  zh: 用于显示 MCP 服务器的错误；在移除之前很久就已不推荐使用。
pitfalls:
  - en: "`--debug` takes an optional filter, so it can swallow a prompt that `--mcp-debug` left alone. Write `--debug=mcp`."
    zh: "`--debug` 带有可选的过滤条件，可能吞掉 `--mcp-debug` 不会动的提示词，请写成 `--debug=mcp`。"
examples:
  - run: claude -p "List the open tickets" --mcp-debug
sources:
  - https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md
