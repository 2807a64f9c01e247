# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--strict-mcp-config]
since: 1.0.44
evidence: observed
summary:
  en: Ignore the MCP servers that are configured elsewhere than in `--mcp-config`.
  zh: 忽略 `--mcp-config` 之外配置的 MCP 服务器。
examples:
  - run: claude -p "Summarise the README" --strict-mcp-config
related: [claude --mcp-config]
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/mcp
