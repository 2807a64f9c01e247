# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [mcp]
summary:
  en: Add, inspect and remove the MCP servers that give Claude more tools.
  zh: 添加、查看和移除为 Claude 提供更多工具的 MCP 服务器。
sources:
  - https://code.claude.com/docs/en/mcp
examples:
  - run: claude mcp list
