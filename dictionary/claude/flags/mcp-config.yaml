# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--mcp-config]
value: { name: configs, arity: many }
complete: file
looksLike: ^\s*\{|\.\w+$|^\S*[/\\]|^\.
repeatable: true
summary:
  en: Add MCP servers for this session, from JSON files or inline JSON.
  zh: 从 JSON 文件或内联 JSON 为本次会话添加 MCP 服务器。
examples:
  - run: claude -p "List the open tickets" --mcp-config mcp.json
    files: { mcp.json: '{"mcpServers":{}}' }
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/mcp
