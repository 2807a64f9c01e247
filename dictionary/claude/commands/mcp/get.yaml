# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude mcp
names: [get]
summary:
  en: Show one server's configuration and state.
  zh: 查看某个服务器的配置和状态。
arguments:
  - name: name
    summary:
      en: The server.
      zh: 服务器名称。
related: [claude mcp list]
sources:
  - https://code.claude.com/docs/en/mcp
examples:
  - run: claude mcp get notes
