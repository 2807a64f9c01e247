# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude mcp
names: [add]
summary:
  en: "Register an MCP server: a local command or a remote URL."
  zh: 注册一个 MCP 服务器，可以是本地命令或远程 URL。
description:
  en: |
    A local server is a program that Claude Code starts and talks to on stdio. Write the name first, then Claude Code's
    flags, then `--`, then the program with its own arguments. A remote server is a URL, and needs `--transport`.

    The command only writes configuration. It neither starts the server nor checks that it can be reached.
  zh: |
    本地服务器是由 Claude Code 启动、通过 stdio 通信的程序。书写顺序是：名称、Claude Code 的 flag、`--`，最后是程序及其参数。
    远程服务器则是一个 URL，必须加上 `--transport`。

    这条命令只写入配置，既不启动服务器，也不检查能否连通。
usage:
  - claude mcp add [--scope SCOPE] NAME [--env KEY=value...] -- COMMAND [ARGS...]
  - "claude mcp add [--scope SCOPE] --transport http NAME URL [--header 'Name: value'...]"
arguments:
  - name: name
    summary:
      en: What to call the server.
      zh: 给服务器起的名称。
    spans: [{ until: 0.2.35 }, { since: 0.2.109 }]
    evidence: observed
  - name: name
    summary:
      en: What to call the server.
      zh: 给服务器起的名称。
    arity: optional
    since: 0.2.35
    until: 0.2.109
    evidence: observed
  - name: commandOrUrl
    summary:
      en: The program that starts a local server, or the URL of a remote one.
      zh: 启动本地服务器的程序，或远程服务器的 URL。
    spans: [{ until: 0.2.35 }, { since: 0.2.109 }]
    evidence: observed
  - name: commandOrUrl
    summary:
      en: The program that starts a local server, or the URL of a remote one.
      zh: 启动本地服务器的程序，或远程服务器的 URL。
    arity: any
    since: 0.2.35
    until: 0.2.56
    evidence: observed
  - name: commandOrUrl
    summary:
      en: The program that starts a local server, or the URL of a remote one.
      zh: 启动本地服务器的程序，或远程服务器的 URL。
    arity: optional
    since: 0.2.56
    until: 0.2.109
    evidence: observed
  - name: args
    arity: any
    summary:
      en: The program's arguments.
      zh: 传给该程序的参数。
    spans: [{ until: 0.2.35 }, { since: 0.2.56 }]
    evidence: observed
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
    history:
      - release: 0.2.50
        evidence: changelog
        breaking: true
        note:
          en: "`project` now means the shared `.mcp.json`. What it meant before is `local`, and `global` is `user`."
          zh: "`project` 改为指共享的 `.mcp.json`，它原来的含义改称 `local`，`global` 改称 `user`。"
    examples:
      - run: claude mcp add --scope user notes -- npx -y notes-server
      - run: claude mcp add -s global notes -- notes-server
        expect: { 0.2.46: accepted, 0.2.50: rejected }
  - names: [--transport, -t]
    since: 0.2.56
    evidence: observed
    value: { name: transport }
    choices:
      - stdio
      - sse
      - { name: http, since: 1.0.21, evidence: observed }
      - { name: streamable-http, since: 2.1.136, evidence: observed }
    default: [{ value: stdio, until: 2.0.15, evidence: observed }]
    summary:
      en: How Claude Code talks to the server.
      zh: Claude Code 与服务器通信的方式。
    constraints:
      - id: known-transport
        value: { except: ^$, is: choice }
        otherwise: { verdict: rejected, error: invalid-transport }
        message:
          en: "`mcp add` does not know this transport."
          zh: "`mcp add` 不支持这种传输方式。"
    errors:
      invalid-transport:
        prints: "Invalid transport type: {value}. Must be one of: …"
    pitfalls:
      - en: A WebSocket server can only be added with `claude mcp add-json`.
        zh: WebSocket 服务器只能用 `claude mcp add-json` 添加。
    examples:
      - run: claude mcp add --transport http docs https://example.com/mcp
      - run: claude mcp add -t streamable-http docs https://example.com/mcp
        expect: { 2.1.119: rejected, 2.1.168: accepted }
  - names: [--env, -e]
    value: { name: env, arity: many }
    repeatable: true
    looksLike: "="
    summary:
      en: "`KEY=value` variables for a local server's process."
      zh: 传给本地服务器进程的环境变量，格式为 `KEY=value`。
    constraints:
      - id: env-format
        when: { not: { flag: --transport, equals: [http, sse, streamable-http] } }
        value: { matches: "^[^=]+=" }
        otherwise: { verdict: rejected, error: invalid-env }
        message:
          en: "`{token}` takes every word up to the next flag or `--`, and each must be `KEY=value`."
          zh: "`{token}` 会取走直到下一个 flag 或 `--` 为止的所有词，每个词都必须是 `KEY=value` 的形式。"
        fix:
          en: Write `claude mcp add NAME -e KEY=value -- COMMAND`, with the name first and `--` before the command.
          zh: 请写成 `claude mcp add NAME -e KEY=value -- COMMAND`：名称在最前，命令前加 `--`。
      - id: env-needs-stdio
        forbids: { flag: --transport, equals: [http, sse, streamable-http] }
        otherwise:
          verdict: misread
          effect:
            en: The server is added without the variables.
            zh: 服务器会被添加，但不带这些变量。
        message:
          en: A remote server has no process to give variables to.
          zh: 远程服务器没有可以接收环境变量的进程。
        fix:
          en: Send credentials with `--header`.
          zh: 凭据请通过 `--header` 传递。
    errors:
      invalid-env:
        prints: "Invalid environment variable format: …"
    examples:
      - run: claude mcp add notes --env MODE=dev -- npx -y notes-server
      - run: claude mcp add notes docker run -e MODE=dev notes-image
        expect: { 2.1.358: rejected }
  - names: [--header, -H]
    since: 0.2.109
    evidence: observed
    value: { name: header, arity: many }
    repeatable: true
    looksLike: "^[^:]+:(?!//)"
    summary:
      en: "`Name: value` headers for each request to a remote server."
      zh: "每次请求远程服务器时附带的请求头，格式为 `Name: value`。"
    constraints:
      - id: header-format
        when: { flag: --transport, equals: [http, sse, streamable-http] }
        value: { matches: "^\\s*[^:\\s][^:]*:" }
        otherwise: { verdict: rejected, error: invalid-header }
        message:
          en: "`{token}` takes every word up to the next flag, and each must be `Name: value`."
          zh: "`{token}` 会取走直到下一个 flag 为止的所有词，每个词都必须是 `Name: value` 的形式。"
        fix:
          en: Quote each header as one word, and put the headers after the name and the URL.
          zh: 请用引号把每个请求头括成一个词，并写在名称和 URL 之后。
      - id: header-needs-remote
        when: { not: { argument: commandOrUrl, matches: "^https?://" } }
        requires: { any: [--web, { flag: --transport, equals: [http, sse, streamable-http] }, { not: { argument: commandOrUrl } }] }
        otherwise:
          verdict: misread
          effect:
            en: The server is added without the headers.
            zh: 服务器会被添加，但不带这些请求头。
        message:
          en: Headers are for remote servers.
          zh: 请求头只适用于远程服务器。
        fix:
          en: If the flag is the server's own, put `--` before the server's command.
          zh: 如果这是服务器自己的 flag，请在服务器命令前加上 `--`。
    errors:
      invalid-header:
        prints: "Invalid header…"
    examples:
      - run: 'claude mcp add -t http docs https://example.com/mcp --header "X-Team: web"'
      - run: 'claude mcp add -t http -H "X-Team: web" docs https://example.com/mcp'
        expect: { 2.1.358: rejected }
      - run: claude mcp add -t http docs https://example.com/mcp -H X-Team=web
        expect: { 1.0.128: rejected, 2.1.358: rejected }
  - names: [--client-id]
    since: 2.1.30
    evidence: observed
    value: { name: clientId }
    summary:
      en: The id of an OAuth client that you registered with the server beforehand.
      zh: 事先在服务器注册的 OAuth 客户端 ID。
    examples:
      - run: claude mcp add -t http docs https://example.com/mcp --client-id my-client
  - names: [--client-secret]
    since: 2.1.30
    evidence: observed
    summary:
      en: Ask for that client's secret, or take it from `MCP_CLIENT_SECRET`. It has no value of its own.
      zh: 询问该客户端的密钥，或从 `MCP_CLIENT_SECRET` 读取。此选项本身不带值。
    environment:
      - name: MCP_CLIENT_SECRET
        summary:
          en: The secret, where there is no terminal to ask on.
          zh: 没有终端可供询问时，从这里读取密钥。
    constraints:
      - id: secret-needs-terminal
        when: { all: [{ context: stdin }, --client-id, { flag: --transport, equals: [http, sse, streamable-http] }] }
        requires: { env: MCP_CLIENT_SECRET }
        otherwise: { verdict: rejected, error: no-terminal }
        message:
          en: "`{token}` asks on a terminal, and does not read piped input."
          zh: "`{token}` 只会在终端上询问，不会读取管道输入。"
        fix:
          en: Set `MCP_CLIENT_SECRET` in the environment.
          zh: 请在环境中设置 `MCP_CLIENT_SECRET`。
    errors:
      no-terminal:
        prints: "No TTY available to prompt for client secret."
    examples:
      - run: claude mcp add -t http docs https://example.com/mcp --client-id my-client --client-secret
      - run: echo secret | claude mcp add -t http docs https://example.com/mcp --client-id my-client --client-secret
        expect: { 2.1.358: rejected }
  - names: [--callback-port]
    since: 2.1.30
    evidence: observed
    value: { name: port }
    summary:
      en: Always take the OAuth redirect on this port.
      zh: 固定用这个端口接收 OAuth 回调。
    constraints:
      - id: port-number
        when: { flag: --transport, equals: [http, sse, streamable-http] }
        value: { except: "^$|^[0-9]+[^0-9]", is: integer, atLeast: 1, atMost: 65535 }
        otherwise:
          - { since: 2.1.211, evidence: observed, verdict: rejected, error: invalid-port }
          - verdict: misread
        message:
          en: A port is a whole number from 1 to 65535.
          zh: 端口必须是 1 到 65535 之间的整数。
    errors:
      invalid-port:
        prints: "Error: --callback-port must be …"
    examples:
      - run: claude mcp add -t http docs https://example.com/mcp --callback-port 8080
      - run: claude mcp add -t http docs https://example.com/mcp --callback-port auto
        expect: { 2.1.204: misread, 2.1.280: rejected }
  - names: [--web]
    since: 2.1.318
    evidence: observed
    summary:
      en: Make it a connector of your claude.ai account instead of local configuration. It needs a paid plan.
      zh: 把它添加为 claude.ai 账号的连接器，而不写入本地配置。需要付费套餐。
    examples:
      - run: claude mcp add --web docs https://example.com/mcp
hints:
  - typed: [--url, --uri, --endpoint, --http, --sse]
    fix:
      en: "The URL is the second argument: `claude mcp add --transport http NAME URL`. If the flag is the server's own, put `--` before the server's command."
      zh: URL 是第二个参数：`claude mcp add --transport http NAME URL`。如果这是服务器自己的 flag，请在服务器命令前加上 `--`。
  - typed: [--command, --cmd, --args, --arg]
    fix:
      en: "The command and its arguments follow `--`: `claude mcp add NAME -- COMMAND ARGS`."
      zh: 命令及其参数写在 `--` 之后：`claude mcp add NAME -- COMMAND ARGS`。
  - typed: [--name]
    fix:
      en: The name is the first argument. If the flag is the server's own, put `--` before the server's command.
      zh: 名称是第一个参数。如果这是服务器自己的 flag，请在服务器命令前加上 `--`。
  - typed: [--global, -g, --user, --project, --local]
    fix:
      en: Write `--scope user`, `--scope project` or `--scope local`. If the flag is the server's own, put `--` before the server's command.
      zh: 请写成 `--scope user`、`--scope project` 或 `--scope local`。如果这是服务器自己的 flag，请在服务器命令前加上 `--`。
  - typed: [--type]
    fix:
      en: The flag is called `--transport`.
      zh: 这个 flag 叫 `--transport`。
  - typed: [--headers]
    fix:
      en: The flag is called `--header`.
      zh: 这个 flag 叫 `--header`。
constraints:
  - id: server-name
    value: { argument: name, matches: "^[A-Za-z0-9_-]+$" }
    otherwise: { since: 1.0.56, evidence: observed, verdict: rejected, error: invalid-name }
    message:
      en: A server's name holds only ASCII letters, digits, `-` and `_`.
      zh: 服务器名称只能包含 ASCII 字母、数字、`-` 和 `_`。
    fix:
      en: Give such a name as the first argument, before any `--env` or `--header`.
      zh: 请把这样的名称作为第一个参数，写在所有 `--env` 和 `--header` 之前。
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
  - id: url-needs-transport
    when: { argument: commandOrUrl, matches: "^https?://" }
    requires: { any: [--transport, --web] }
    otherwise:
      verdict: misread
      effect:
        en: The URL is stored as a program to start, so the server never connects.
        zh: URL 会被当成要启动的程序保存下来，服务器永远连不上。
    message:
      en: A remote server needs a transport.
      zh: 远程服务器必须指定传输方式。
    fix:
      en: Add `--transport http`, or `--transport sse` for an older server.
      zh: 请加上 `--transport http`；较旧的服务器用 `--transport sse`。
  - id: remote-takes-no-arguments
    when: { flag: --transport, equals: [http, sse, streamable-http] }
    forbids: { argument: args }
    otherwise:
      verdict: misread
      effect:
        en: The second argument is stored as the URL, and the rest is dropped.
        zh: 第二个参数会被保存为 URL，其余的会被丢弃。
    message:
      en: A remote server has a URL and no arguments.
      zh: 远程服务器只有 URL，没有参数。
    fix:
      en: If this `--transport` is the server's own flag, put `--` before the server's command.
      zh: 如果这个 `--transport` 是服务器自己的 flag，请在服务器命令前加上 `--`。
  - id: command-in-one-word
    value: { argument: commandOrUrl, matches: "^(?!(npx|uvx|bunx|node|python3?|docker) )" }
    otherwise:
      verdict: accepted
      effect:
        en: The whole text is stored as the program's name.
        zh: 整段文本会被保存为程序名。
    message:
      en: The program and its arguments are in one word.
      zh: 程序和它的参数被写成了一个词。
    fix:
      en: Drop the quotes, and put `--` before the program.
      zh: 请去掉引号，并在程序前加上 `--`。
  - id: oauth-needs-remote
    when: { any: [--client-id, --client-secret, --callback-port] }
    requires: { any: [--web, { flag: --transport, equals: [http, sse, streamable-http] }] }
    otherwise:
      verdict: misread
      effect:
        en: It warns, and adds the server without them.
        zh: 它会给出警告，并在添加服务器时忽略这些 flag。
    message:
      en: The OAuth flags are for remote servers.
      zh: OAuth 相关的 flag 只适用于远程服务器。
    fix:
      en: Add `--transport http`. If the flags are the server's own, put `--` before the server's command.
      zh: 请加上 `--transport http`。如果它们是服务器自己的 flag，请在服务器命令前加上 `--`。
useCases:
  - en: Share a server with a team by committing the `.mcp.json` that `--scope project` writes.
    zh: 提交 `--scope project` 写出的 `.mcp.json`，与团队共享服务器。
  - en: Make a personal server available in every project with `--scope user`.
    zh: 用 `--scope user` 让个人的服务器在所有项目中都可用。
pitfalls:
  - en: "`--env` and `--header` take every word up to the next flag or `--`. Before the name, they take the name too."
    zh: "`--env` 和 `--header` 会取走直到下一个 flag 或 `--` 为止的所有词。写在名称前面时，名称也会被取走。"
  - en: |
      Without `--`, the server's flags are read as Claude Code's. Unknown ones such as `-y` are refused, and known ones
      such as `-e`, `-s` and `-t` never reach the server. 2.0.45 and earlier releases also take `--verbose` and `-p`.
    zh: |
      不写 `--` 时，服务器的 flag 会被当成 Claude Code 的。`-y` 这类未知的会被拒绝，`-e`、`-s`、`-t` 这类已知的则到不了服务器。
      2.0.45 及更早的版本还会取走 `--verbose` 和 `-p`。
  - en: The default scope, `local`, is tied to the current project. A server added in one folder is missing in another.
    zh: 默认范围 `local` 只对当前项目有效，在一个目录中添加的服务器到了别的目录就找不到。
  - en: |
      On 2.1.119 to 2.1.238, a `-p` among the server's arguments turns the whole line into a prompt, even after `--`.
      Write the server's long flag, or use `claude mcp add-json`.
    zh: 在 2.1.119 到 2.1.238 上，服务器参数中只要有 `-p`，即使位于 `--` 之后，整行也会变成提示词。请改写成服务器的长 flag，或改用 `claude mcp add-json`。
related: [claude mcp add-json, claude mcp list, claude mcp remove]
sources:
  - https://code.claude.com/docs/en/mcp
examples:
  - run: claude mcp add notes -- npx -y notes-server
  - run: claude mcp add --transport http docs https://example.com/mcp
  - run: claude mcp add -e MODE=dev notes -- npx notes-server
    summary:
      en: "`-e` takes the server's name."
      zh: 服务器名称被 `-e` 取走了。
    expect: { 1.0.128: rejected, 2.1.358: rejected }
  - run: claude mcp add notes npx -y notes-server
    summary:
      en: Without `--`, `-y` is an unknown flag.
      zh: 没有 `--` 时，`-y` 是未知的 flag。
    expect: { 1.0.128: rejected, 2.1.358: rejected }
  - run: claude mcp add docs https://example.com/mcp
    expect: { 2.1.358: misread }
  - run: claude mcp add my.notes -- notes-server
    expect: { 2.1.358: rejected }
  - run: claude mcp add workspace -- notes-server
    expect: { 2.1.119: accepted, 2.1.168: rejected }
  - run: claude mcp add notes -- notes-server -p 9000
    expect: { 2.1.79: accepted, 2.1.119: misread, 2.1.238: misread, 2.1.241: accepted }
