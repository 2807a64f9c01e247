# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude mcp
names: [add]
summary:
  en: "Register an MCP server: a local command or a remote URL."
  zh: 注册一个 MCP 服务器，可以是本地命令或远程 URL。
arguments:
  - name: name
    summary:
      en: What to call the server.
      zh: 给服务器起的名称。
  - name: commandOrUrl
    summary:
      en: The program that starts a local server, or the URL of a remote one.
      zh: 启动本地服务器的程序，或远程服务器的 URL。
  - name: args
    arity: any
    summary:
      en: The program's arguments.
      zh: 传给该程序的参数。
flags:
  - names: [--scope, -s]
    value: { name: scope }
    default:
      - { value: project, until: 0.2.9..1.0.8, evidence: observed }
      - { value: local, since: 0.2.9..1.0.8, evidence: observed }
    summary:
      en: "Who gets the server: you in this project, you everywhere, or all who share the project."
      zh: 服务器的生效范围：仅自己的当前项目、自己的所有项目，或项目的所有成员。
    examples:
      - run: claude mcp add --scope user notes -- npx -y notes-server
  - names: [--transport, -t]
    since: 0.2.9..1.0.8
    evidence: observed
    value: { name: transport }
    default: stdio
    summary:
      en: How Claude Code talks to the server.
      zh: Claude Code 与服务器通信的方式。
    examples:
      - run: claude mcp add --transport http docs https://example.com/mcp
  - names: [--env, -e]
    value: { name: env, arity: many }
    repeatable: true
    looksLike: "="
    summary:
      en: "`KEY=value` variables for a local server's process."
      zh: 传给本地服务器进程的环境变量，格式为 `KEY=value`。
    examples:
      - run: claude mcp add notes --env MODE=dev -- npx -y notes-server
  - names: [--header, -H]
    since: 0.2.9..1.0.8
    evidence: observed
    value: { name: header, arity: many }
    repeatable: true
    looksLike: "^[^:]+:(?!//)"
    summary:
      en: "`Name: value` headers for each request to a remote server."
      zh: "每次请求远程服务器时附带的请求头，格式为 `Name: value`。"
    examples:
      - run: 'claude mcp add -t http docs https://example.com/mcp --header "X-Team: web"'
  - names: [--client-id]
    since: 2.1.6..2.1.41
    evidence: observed
    value: { name: clientId }
    summary:
      en: The id of an OAuth client that you registered with the server beforehand.
      zh: 事先在服务器注册的 OAuth 客户端 ID。
    examples:
      - run: claude mcp add -t http docs https://example.com/mcp --client-id my-client
  - names: [--client-secret]
    since: 2.1.6..2.1.41
    evidence: observed
    summary:
      en: Ask for that client's secret, or take it from `MCP_CLIENT_SECRET`. It has no value of its own.
      zh: 询问该客户端的密钥，或从 `MCP_CLIENT_SECRET` 读取。此选项本身不带值。
    examples:
      - run: claude mcp add -t http docs https://example.com/mcp --client-id my-client --client-secret
  - names: [--callback-port]
    since: 2.1.6..2.1.41
    evidence: observed
    value: { name: port }
    summary:
      en: Always take the OAuth redirect on this port.
      zh: 固定用这个端口接收 OAuth 回调。
    examples:
      - run: claude mcp add -t http docs https://example.com/mcp --callback-port 8080
  - names: [--web]
    since: 2.1.306..2.1.324
    evidence: observed
    summary:
      en: Make it a connector of your claude.ai account instead of local configuration. It needs a paid plan.
      zh: 把它添加为 claude.ai 账号的连接器，而不写入本地配置。需要付费套餐。
    examples:
      - run: claude mcp add --web docs https://example.com/mcp
related: [claude mcp add-json, claude mcp list, claude mcp remove]
sources:
  - https://code.claude.com/docs/en/mcp
examples:
  - run: claude mcp add notes -- npx -y notes-server
  - run: claude mcp add --transport http docs https://example.com/mcp
