# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--mcp-config]
since: 0.2.90
evidence: observed
value:
  - { name: configs, until: 1.0.73, evidence: observed }
  - { name: configs, arity: many, since: 1.0.73, evidence: observed }
complete: file
looksLike: ^\s*\{|\.\w+$|^\S*[/\\]|^\.
repeatable: true
summary:
  en: Add MCP servers for this session, from JSON files or inline JSON.
  zh: 从 JSON 文件或内联 JSON 为本次会话添加 MCP 服务器。
description:
  en: 'Each value is a file or a JSON text of the form `{"mcpServers": {"NAME": {...}}}`, as in `.mcp.json`. The servers
    join those that are already configured, and nothing is saved.'
  zh: '每个值是一个文件或一段 JSON，格式与 `.mcp.json` 相同：`{"mcpServers": {"NAME": {...}}}`。这些服务器与已配置的服务器一起使用，不会被保存。'
combinations:
  - with: claude --strict-mcp-config
    note:
      en: Uses these servers alone.
      zh: 只使用这里给出的服务器。
  - with: claude --allowedTools
    note:
      en: An unattended run must also approve the tools, as `mcp__NAME`.
      zh: 无人值守运行时还需用 `mcp__NAME` 批准这些工具。
environment:
  - name: MCP_TIMEOUT
    summary:
      en: How many milliseconds a server has to start.
      zh: 服务器启动的超时时间，单位为毫秒。
useCases:
  - en: Give one CI job a server without changing the repository's `.mcp.json`.
    zh: 为某个 CI 任务提供服务器，而不改动仓库的 `.mcp.json`。
pitfalls:
  - en: It takes every word up to the next flag, so a prompt after it is opened as a file.
    zh: 它会吞掉下一个 flag 之前的所有词，写在后面的提示词会被当作文件打开。
  - en: '`{}` is not an empty configuration. Write `{"mcpServers":{}}`.'
    zh: '`{}` 不是合法的空配置，请写 `{"mcpServers":{}}`。'
input:
  type: object
  fields:
    - name: mcpServers
      until: 2.1.141
      evidence: observed
      type: object
      required: true
      summary:
        en: The servers, by name. One faulty server stops the launch.
        zh: 按名称列出的服务器；只要有一个写错就无法启动。
      each:
        type: object
        fields:
          - { name: command, type: string }
          - { name: args, type: array, each: { type: string } }
          - { name: env, type: object, each: { type: string } }
          - { name: url, type: string }
    - name: mcpServers
      since: 2.1.141
      evidence: observed
      type: object
      required: true
      summary:
        en: The servers, by name. A faulty server is skipped.
        zh: 按名称列出的服务器；写错的服务器会被跳过。
constraints:
  - id: valid-config
    value: { only: "^\\s*[{\\[]", is: input }
    otherwise: { verdict: rejected, error: invalid-config }
    message:
      en: The value of `{token}` is not a valid MCP configuration.
      zh: "`{token}` 的值不是合法的 MCP 配置。"
    fix:
      en: 'Write `{"mcpServers": {"NAME": {"command": "..."}}}`.'
      zh: '请写成 `{"mcpServers": {"NAME": {"command": "..."}}}`。'
  - id: file-exists
    value: { except: "^\\s*([{\\[]|$)", is: file }
    otherwise: { verdict: rejected, error: invalid-config }
    message:
      en: '`{token}` reads "{value}" as a file, and there is none.'
      zh: "`{token}` 把“{value}”当作文件读取，但该文件不存在。"
    fix:
      en: Check the path. If this is the prompt, put it before `{token}`.
      zh: 请检查路径；如果这是提示词，请把它写在 `{token}` 之前。
  - id: valid-file
    value: { from: file, is: input }
    otherwise: { verdict: rejected, error: invalid-config }
    message:
      en: '"{value}" is not a valid MCP configuration.'
      zh: “{value}”不是合法的 MCP 配置。
    fix:
      en: 'Write `{"mcpServers": {"NAME": {"command": "..."}}}`.'
      zh: '请写成 `{"mcpServers": {"NAME": {"command": "..."}}}`。'
  - id: url-needs-type
    value: { only: "^\\s*\\{", matches: '^(?![\s\S]*"url"\s*:)|"(type|command)"\s*:' }
    otherwise:
      - { until: 2.1.141, evidence: observed, verdict: rejected, error: invalid-config }
      - since: 2.1.141
        evidence: observed
        verdict: misread
        effect:
          en: The session starts without that server.
          zh: 会话照常启动，但不会加载该服务器。
    message:
      en: A server with a `url` also needs a `type`.
      zh: 带 `url` 的服务器还需要 `type`。
    fix:
      en: 'Add `"type": "http"`.'
      zh: '请加上 `"type": "http"`。'
  - id: file-url-needs-type
    value: { from: file, matches: '^(?![\s\S]*"url"\s*:)|"(type|command)"\s*:' }
    otherwise:
      - { until: 2.1.141, evidence: observed, verdict: rejected, error: invalid-config }
      - since: 2.1.141
        evidence: observed
        verdict: misread
        effect:
          en: The session starts without that server.
          zh: 会话照常启动，但不会加载该服务器。
    message:
      en: A server with a `url` also needs a `type`.
      zh: 带 `url` 的服务器还需要 `type`。
    fix:
      en: 'Add `"type": "http"`.'
      zh: '请加上 `"type": "http"`。'
errors:
  invalid-config:
    prints: "Error: Invalid MCP configuration:"
examples:
  - run: claude -p "List the open tickets" --mcp-config mcp.json
    files: { mcp.json: '{"mcpServers":{}}' }
  - run: claude -p hi --mcp-config '{}'
    expect: { 2.1.358: rejected }
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/mcp
