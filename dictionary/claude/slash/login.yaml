# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/login]
terminalOnly: true
summary:
  en: Sign in to your Anthropic account.
  zh: 登录 Anthropic 账号。
useCases:
  - en: Switch accounts, or move from an API key to a claude.ai subscription.
    zh: 切换账号，或从 API key 改用 claude.ai 订阅。
pitfalls:
  - en: It needs a terminal. For a script, set `ANTHROPIC_API_KEY` or make a token with `claude setup-token`.
    zh: 它需要终端。脚本中请设置 `ANTHROPIC_API_KEY`，或用 `claude setup-token` 生成令牌。
related: [claude /logout]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /login
