# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/import]
since: 2.1.213
evidence: observed
terminalOnly: true
usage:
  - /import [codex|gemini] [--dry-run] [--yes]
summary:
  en: Bring over another coding agent's instructions, MCP servers, commands and skills.
  zh: 导入其他编程 agent 的指令、MCP 服务器、命令和 skill。
related: [claude /init]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /import codex --dry-run
