# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--bare]
since: 2.1.81
evidence: observed
summary:
  en: Start quickly, without looking for hooks, plugins, MCP servers, memory or CLAUDE.md.
  zh: 快速启动，不自动加载 hook、插件、MCP 服务器、记忆和 CLAUDE.md。
description:
  en: Nothing is picked up from the machine or the repository, so a script behaves the same everywhere. Pass in what it
    needs with `--settings`, `--mcp-config`, `--agents`, `--plugin-dir` and the system prompt flags.
  zh: 不会从本机或仓库自动加载任何内容，脚本在哪里运行行为都一样。所需内容请通过 `--settings`、`--mcp-config`、`--agents`、`--plugin-dir` 和系统提示词 flag 传入。
environment:
  - name: CLAUDE_CODE_SIMPLE
    summary:
      en: The flag sets this variable.
      zh: 该 flag 会设置这个变量。
useCases:
  - en: Make many short calls from a script, with the least start-up time.
    zh: 在脚本中发起大量短调用，把启动时间降到最低。
pitfalls:
  - en: It does not read a claude.ai login or the keychain. Supply `ANTHROPIC_API_KEY`, an `apiKeyHelper` in `--settings`,
      or a cloud provider's credentials.
    zh: 它不读取 claude.ai 登录信息和钥匙串。请提供 `ANTHROPIC_API_KEY`、`--settings` 中的 `apiKeyHelper`，或云服务商的凭据。
examples:
  - run: claude --bare -p "Explain this regex"
related: [claude --safe-mode]
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/headless
