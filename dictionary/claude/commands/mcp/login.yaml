# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude mcp
names: [login]
since: 2.1.186
evidence: observed
summary:
  en: Sign in to a remote server with OAuth, without opening a session.
  zh: 通过 OAuth 登录远程服务器，无需进入会话。
arguments:
  - name: name
    summary:
      en: The server.
      zh: 服务器名称。
flags:
  - names: [--no-browser]
    summary:
      en: Show the sign-in URL and wait for you to paste the redirect, as over SSH.
      zh: 只显示登录链接，并等待你粘贴回调地址，适合 SSH 环境。
    examples:
      - run: claude mcp login docs --no-browser
related: [claude mcp logout]
sources:
  - https://code.claude.com/docs/en/mcp
examples:
  - run: claude mcp login docs
