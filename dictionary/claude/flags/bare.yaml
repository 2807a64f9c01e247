# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--bare]
summary:
  en: Start quickly, without looking for hooks, plugins, MCP servers, memory or CLAUDE.md.
  zh: 快速启动，不自动加载 hook、插件、MCP 服务器、记忆和 CLAUDE.md。
examples:
  - run: claude --bare -p "Explain this regex"
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/headless
