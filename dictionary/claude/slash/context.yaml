# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/context]
since: 1.0.86
evidence: changelog
usage:
  - /context [all]
summary:
  en: Show what fills the context window.
  zh: 显示上下文窗口被哪些内容占用。
useCases:
  - en: Find the MCP server or memory file that takes the most room.
    zh: 找出最占空间的 MCP 服务器或记忆文件。
pitfalls:
  - en: In fullscreen mode the details are folded away unless you add `all`.
    zh: 全屏模式下默认折叠明细，加上 `all` 才会展开。
related: [claude /compact]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /context
