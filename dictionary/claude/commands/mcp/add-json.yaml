# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude mcp
names: [add-json]
since: 0.2.9..1.0.8
evidence: observed
summary:
  en: Register an MCP server from its JSON definition.
  zh: 根据 JSON 定义注册一个 MCP 服务器。
arguments:
  - name: name
    summary:
      en: What to call the server.
      zh: 给服务器起的名称。
  - name: json
    summary:
      en: One server's definition, as it stands under its name in `.mcp.json`.
      zh: 单个服务器的定义，即 `.mcp.json` 中该名称下的内容。
flags:
  - names: [--scope, -s]
    value: { name: scope }
    default: local
    summary:
      en: "Who gets the server: you in this project, you everywhere, or all who share the project."
      zh: 服务器的生效范围：仅自己的当前项目、自己的所有项目，或项目的所有成员。
    examples:
      - run: claude mcp add-json --scope user notes '{"command":"notes-server"}'
  - names: [--client-secret]
    since: 2.1.6..2.1.41
    evidence: observed
    summary:
      en: Ask for the OAuth client's secret, or take it from `MCP_CLIENT_SECRET`.
      zh: 询问 OAuth 客户端密钥，或从 `MCP_CLIENT_SECRET` 读取。
    examples:
      - run: claude mcp add-json docs '{"type":"http","url":"https://example.com/mcp","oauth":{"clientId":"my-client"}}' --client-secret
related: [claude mcp add]
sources:
  - https://code.claude.com/docs/en/mcp
examples:
  - run: claude mcp add-json docs '{"type":"http","url":"https://example.com/mcp"}'
