# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude mcp
names: [list]
summary:
  en: Show every configured server and its state.
  zh: 列出所有已配置的服务器及其状态。
description:
  en: Servers from every scope are listed. To report their state, it connects to them, which starts the local ones.
  zh: 列出所有范围中的服务器。为了报告状态，它会逐个连接，本地服务器因此会被启动。
hints:
  - typed: [--json, --format, --output-format]
    fix:
      en: It has no JSON form. Read `.mcp.json`, or `mcpServers` in `~/.claude.json`.
      zh: 它没有 JSON 输出。请直接读取 `.mcp.json`，或 `~/.claude.json` 中的 `mcpServers`。
  - typed: [--scope, -s, --global, -g, --all]
    fix:
      en: It always lists every scope, so leave the flag out.
      zh: 它总是列出所有范围，请去掉这个 flag。
useCases:
  - en: Confirm that a server which you have just added connects.
    zh: 确认刚添加的服务器能够连上。
pitfalls:
  - en: Recent releases do not connect to a server from `.mcp.json` until you have approved it in a session.
    zh: 在较新的版本中，`.mcp.json` 里的服务器要先在会话中批准，才会被连接。
related: [claude mcp get, claude mcp add]
sources:
  - https://code.claude.com/docs/en/mcp
examples:
  - run: claude mcp list
  - run: claude mcp list notes
    summary:
      en: It does not filter; the word is dropped.
      zh: 它不支持筛选，这个词会被丢弃。
    expect: { 1.0.128: misread, 2.1.358: misread }
  - run: claude mcp list -p
    expect: { 2.1.318: misread, 2.1.358: rejected }
