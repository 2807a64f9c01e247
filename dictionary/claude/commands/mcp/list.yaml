# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude mcp
names: [list]
summary:
  en: Show every configured server and its state.
  zh: 列出所有已配置的服务器及其状态。
related: [claude mcp get, claude mcp add]
sources:
  - https://code.claude.com/docs/en/mcp
examples:
  - run: claude mcp list
