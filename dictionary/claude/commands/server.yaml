# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [server]
since: 2.1.69
until: 2.1.70
evidence: observed
summary:
  en: Serve sessions over HTTP. It was never documented.
  zh: 通过 HTTP 提供会话服务。该命令从未写入官方文档。
flags:
  - names: [--auth-token]
    value: { name: token }
    summary:
      en: The token that clients must present.
      zh: 客户端必须出示的令牌。
    examples:
      - run: claude server --auth-token "$TOKEN"
  - names: [--host]
    value: { name: address }
    default: 0.0.0.0
    summary:
      en: The address to listen on.
      zh: 监听的地址。
    examples:
      - run: claude server --host 127.0.0.1
  - names: [--port]
    value: { name: port }
    default: "0"
    summary:
      en: The port to listen on.
      zh: 监听的端口。
    examples:
      - run: claude server --port 8080
  - names: [--unix]
    value: { name: path }
    summary:
      en: Listen on this Unix socket.
      zh: 改为监听这个 Unix socket。
    examples:
      - run: claude server --unix claude.sock
  - names: [--idle-timeout]
    value: { name: ms }
    default: "600000"
    summary:
      en: End a session that has had no client for this many milliseconds.
      zh: 会话没有客户端连接达到这么多毫秒后即结束。
    examples:
      - run: claude server --idle-timeout 60000
  - names: [--max-sessions]
    value: { name: count }
    default: "32"
    summary:
      en: How many sessions may run at once.
      zh: 最多可同时运行的会话数。
    examples:
      - run: claude server --max-sessions 4
  - names: [--workspace]
    value: { name: folder }
    summary:
      en: Where a session starts if it names no folder.
      zh: 会话未指定目录时使用的目录。
    examples:
      - run: claude server --workspace .
examples:
  - run: claude server
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
