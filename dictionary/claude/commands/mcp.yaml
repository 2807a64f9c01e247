# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [mcp]
summary:
  en: Add, inspect and remove the MCP servers that give Claude more tools.
  zh: 添加、查看和移除为 Claude 提供更多工具的 MCP 服务器。
description:
  en: |
    An MCP server gives Claude tools, resources and prompts from outside. These commands edit the lists of servers in
    `~/.claude.json` and in a project's `.mcp.json`. To use a server for one run only, pass `--mcp-config` instead.
  zh: |
    MCP 服务器从外部为 Claude 提供工具、资源和提示词。这组命令修改的是 `~/.claude.json` 和项目 `.mcp.json` 中的服务器列表。
    如果只想在某一次运行中使用某个服务器，请改用 `--mcp-config`。
hints:
  - typed: [install, create, register, connect, configure, config, setup, new]
    fix:
      en: Servers are added with `claude mcp add NAME -- COMMAND`, or `claude mcp add --transport http NAME URL`.
      zh: 添加服务器请用 `claude mcp add NAME -- COMMAND` 或 `claude mcp add --transport http NAME URL`。
  - typed: [add-http, add-url, add-remote]
    fix:
      en: Write `claude mcp add --transport http NAME URL`.
      zh: 请写成 `claude mcp add --transport http NAME URL`。
  - typed: [ls, status, servers, health]
    fix:
      en: "`claude mcp list` shows each server and its state."
      zh: "`claude mcp list` 会列出每个服务器及其状态。"
  - typed: [show, info, inspect, test, describe]
    fix:
      en: "`claude mcp get NAME` shows one server."
      zh: "`claude mcp get NAME` 可以查看单个服务器。"
  - typed: [rm, delete, del, uninstall]
    fix:
      en: Write `claude mcp remove NAME`.
      zh: 请写成 `claude mcp remove NAME`。
  - typed: [update, edit, set]
    fix:
      en: To change a server, remove it and add it again.
      zh: 要修改服务器，请先移除再重新添加。
  - typed: [enable, disable, restart, reconnect, start, stop, tools]
    fix:
      en: That is done inside a session, with `/mcp`.
      zh: 这类操作要在会话中通过 `/mcp` 完成。
  - typed: [auth, authenticate]
    fix:
      en: Sign in with `claude mcp login NAME`, or with `/mcp` inside a session.
      zh: 请用 `claude mcp login NAME` 登录，或在会话中使用 `/mcp`。
  - typed: [add-sse]
    fix:
      en: Write `claude mcp add --transport sse NAME URL`.
      zh: 请写成 `claude mcp add --transport sse NAME URL`。
errors:
  invalid-scope:
    prints: "Invalid scope: {value}. Must be one of: …"
  invalid-name:
    prints: "Invalid name {value}. Names can only contain letters, numbers, hyphens, and underscores."
  reserved-name:
    prints: 'Cannot add MCP server "{value}": this name is reserved.'
useCases:
  - en: Set up the servers that a team needs from a bootstrap script or a Dockerfile.
    zh: 在初始化脚本或 Dockerfile 中配置团队需要的服务器。
pitfalls:
  - en: Without a subcommand it prints its help and exits 1.
    zh: 不带子命令时只会输出帮助，并以 1 退出。
related: [claude --mcp-config, claude /mcp]
sources:
  - https://code.claude.com/docs/en/mcp
examples:
  - run: claude mcp list
  - run: claude mcp
    expect: { 2.1.358: rejected }
  - run: claude mcp install notes
    expect: { 2.1.358: rejected }
