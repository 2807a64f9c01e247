# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/web-setup]
since: 0.2.9..2.1.119
evidence: changelog
terminalOnly: true
summary:
  en: Connect GitHub to Claude Code on the web, with your `gh` login.
  zh: 用本机的 `gh` 登录信息把 GitHub 连接到网页版 Claude Code。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /web-setup
