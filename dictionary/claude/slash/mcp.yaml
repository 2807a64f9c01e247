# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/mcp]
since: 0.2.9..0.2.50
evidence: observed
usage:
  - /mcp [reconnect|enable|disable] [server]
summary:
  en: Show the MCP servers, and sign in to, reconnect or switch off one.
  zh: 查看 MCP 服务器，并可登录、重连或停用。
useCases:
  - en: Finish a remote server's OAuth sign-in, or see why its tools are missing.
    zh: 完成远程服务器的 OAuth 登录，或查看它的工具为什么没有出现。
pitfalls:
  - en: It does not add servers. That is `claude mcp add`.
    zh: 它不能添加服务器，添加要用 `claude mcp add`。
history:
  - release: 2.1.205
    evidence: docs
    note: { en: It works in print mode too., zh: 在 print 模式下也可以使用。 }
related: [claude --mcp-config]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /mcp reconnect github
