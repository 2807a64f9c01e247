# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude mcp
names: [add-json]
since: 0.2.35
evidence: observed
summary:
  en: Register an MCP server from its JSON definition.
  zh: 根据 JSON 定义注册一个 MCP 服务器。
description:
  en: |
    The JSON is what `.mcp.json` holds under one server's name: a `command` for a local server, or a `type` and a `url`
    for a remote one. Recent releases read it from standard input when the argument is `-`.
  zh: |
    这段 JSON 就是 `.mcp.json` 中某个服务器名称下的内容：本地服务器写 `command`，远程服务器写 `type` 和 `url`。
    在较新的版本中，参数为 `-` 时会从标准输入读取。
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
    choices:
      - { name: local, since: 0.2.50, evidence: observed }
      - { name: project, spans: [{ until: 0.2.46 }, { since: 0.2.50 }], evidence: observed }
      - { name: user, since: 0.2.46, evidence: observed }
      - { name: global, until: 0.2.50, evidence: observed }
    default:
      - { value: project, until: 0.2.50, evidence: observed }
      - { value: local, since: 0.2.50, evidence: observed }
    summary:
      en: "Who gets the server: you in this project, you everywhere, or all who share the project."
      zh: 服务器的生效范围：仅自己的当前项目、自己的所有项目，或项目的所有成员。
    constraints:
      - id: known-scope
        value: { except: ^$, is: choice }
        otherwise:
          - { when: { flag: --scope, equals: [enterprise, managed, dynamic, claudeai, agent] }, verdict: rejected }
          - { verdict: rejected, error: invalid-scope }
        message:
          en: This is not a scope that servers can be written to.
          zh: 这不是可以写入服务器配置的范围。
    examples:
      - run: claude mcp add-json --scope user notes '{"command":"notes-server"}'
  - names: [--client-secret]
    since: 2.1.30
    evidence: observed
    summary:
      en: Ask for the OAuth client's secret, or take it from `MCP_CLIENT_SECRET`.
      zh: 询问 OAuth 客户端密钥，或从 `MCP_CLIENT_SECRET` 读取。
    examples:
      - run: claude mcp add-json docs '{"type":"http","url":"https://example.com/mcp","oauth":{"clientId":"my-client"}}' --client-secret
input:
  type: object
  fields:
    - name: type
      type: string
      choices:
        - stdio
        - sse
        - { name: http, since: 1.0.21, evidence: observed }
        - { name: streamable-http, since: 2.1.136, evidence: observed }
        - ws
      summary:
        en: The transport. Without it, the server is a local one.
        zh: 传输方式；省略则为本地服务器。
    - name: command
      type: string
      nonEmpty: true
      summary:
        en: The program that starts a local server.
        zh: 启动本地服务器的程序。
    - name: args
      type: array
      each: { type: string }
      summary:
        en: The program's arguments.
        zh: 传给该程序的参数。
    - name: env
      type: object
      each: { type: string }
      summary:
        en: The program's environment variables.
        zh: 该程序的环境变量。
    - name: url
      type: string
      summary:
        en: The address of a remote server.
        zh: 远程服务器的地址。
    - name: headers
      type: object
      each: { type: string }
      summary:
        en: Headers for each request to a remote server.
        zh: 每次请求远程服务器时附带的请求头。
constraints:
  - id: server-name
    value: { argument: name, matches: "^[A-Za-z0-9_-]+$" }
    otherwise: { since: 1.0.56, evidence: observed, verdict: rejected, error: invalid-name }
    message:
      en: A server's name holds only ASCII letters, digits, `-` and `_`.
      zh: 服务器名称只能包含 ASCII 字母、数字、`-` 和 `_`。
  - id: reserved-name
    value: { argument: name, matches: "^(?!(claude-in-chrome|computer-use|workspace)$)" }
    otherwise:
      - { when: { argument: name, equals: workspace }, since: 2.1.122, evidence: observed, verdict: rejected, error: reserved-name }
      - { when: { argument: name, equals: computer-use }, since: 2.1.84, evidence: observed, verdict: rejected, error: reserved-name }
      - { when: { argument: name, equals: claude-in-chrome }, since: 2.0.71, evidence: observed, verdict: rejected, error: reserved-name }
    message:
      en: "`{value}` is the name of a built-in server."
      zh: "`{value}` 是内置服务器的名称。"
    fix:
      en: Choose another name.
      zh: 请换一个名称。
  - id: definition-on-stdin
    when: { argument: json, equals: "-" }
    requires: { since: 2.1.327, evidence: observed }
    otherwise: { verdict: rejected, error: invalid-configuration }
    message:
      en: This release does not read the definition from standard input.
      zh: 这个版本不能从标准输入读取定义。
    fix:
      en: Pass the text itself, as in `"$(cat server.json)"`.
      zh: 请直接传入文本，例如 `"$(cat server.json)"`。
  - id: needs-input
    since: 2.1.327
    evidence: observed
    when: { argument: json, equals: "-" }
    requires: { context: stdin }
    otherwise: rejected
    message:
      en: "`-` stands for standard input, and nothing is piped in."
      zh: "`-` 表示标准输入，但没有任何内容通过管道传入。"
    fix:
      en: Add `< server.json`, or pass the text itself.
      zh: 请加上 `< server.json`，或直接传入文本。
  - id: server-definition
    value: { argument: json, except: '^-$|"type"\s*:\s*"(sdk|sse-ide|ws-ide|claudeai-proxy)"', is: input }
    otherwise: { verdict: rejected, error: invalid-configuration }
    message:
      en: The second argument must be a server's definition in JSON, not a path.
      zh: 第二个参数必须是 JSON 格式的服务器定义，而不是路径。
  - id: no-wrapper
    value: { argument: json, matches: '^(?!\s*\{\s*"(?!env"|headers"|oauth")[^"]+"\s*:\s*\{\s*"(command"|type"|url"|[^"]+"\s*:\s*\{))' }
    otherwise: { verdict: rejected, error: invalid-configuration }
    message:
      en: The definition is wrapped in `mcpServers` or in the server's name.
      zh: 定义被包在了 `mcpServers` 或服务器名称里面。
    fix:
      en: Pass only the object that holds `command` or `url`.
      zh: 请只传入含有 `command` 或 `url` 的那个对象。
  - id: needs-command
    value: { argument: json, except: '^-$|"type"\s*:\s*"(?!stdio")', matches: '"command"\s*:' }
    otherwise: { verdict: rejected, error: invalid-configuration }
    message:
      en: A server needs a `command`, or both a `type` and a `url`.
      zh: 服务器必须有 `command`，或者同时有 `type` 和 `url`。
    fix:
      en: For a remote server, add `"type":"http"`.
      zh: 远程服务器请加上 `"type":"http"`。
  - id: needs-url
    value: { argument: json, only: '"type"\s*:\s*"(http|streamable-http|sse|ws)"', matches: '"url"\s*:' }
    otherwise: { verdict: rejected, error: invalid-configuration }
    message:
      en: A remote server needs a `url`.
      zh: 远程服务器必须有 `url`。
errors:
  invalid-configuration:
    prints: "Invalid configuration: …"
useCases:
  - en: Add a server whose publisher gives a JSON snippet, or one that needs fields which `mcp add` has no flag for.
    zh: 添加发布者以 JSON 片段给出的服务器，或需要用到 `mcp add` 没有对应 flag 的字段。
pitfalls:
  - en: "A snippet copied from a README usually has an `mcpServers` wrapper. Through 2.1.280 the refusal says only `Invalid input`."
    zh: 从 README 复制的片段通常带有 `mcpServers` 外层。直到 2.1.280，被拒绝时都只会提示 `Invalid input`。
related: [claude mcp add]
sources:
  - https://code.claude.com/docs/en/mcp
examples:
  - run: claude mcp add-json docs '{"type":"http","url":"https://example.com/mcp"}'
  - run: claude mcp add-json notes '{"mcpServers":{"notes":{"command":"notes-server"}}}'
    expect: { 2.1.358: rejected }
  - run: claude mcp add-json docs '{"url":"https://example.com/mcp"}'
    expect: { 1.0.128: rejected, 2.1.358: rejected }
  - run: claude mcp add-json notes '{"command":"notes-server","env":{"PORT":9}}'
    expect: { 2.1.358: rejected }
  - run: claude mcp add-json notes - < server.json
    expect: { 2.1.280: rejected, 2.1.358: accepted }
