# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/autofix-pr]
since: 0.2.9..2.1.119
evidence: changelog
terminalOnly: true
usage:
  - /autofix-pr [prompt]
summary:
  en: Start a cloud session that fixes CI failures and review comments on this branch's pull request.
  zh: 启动云端会话，自动处理当前分支 pull request 的 CI 失败和评审意见。
description:
  en: It needs the `gh` CLI and Claude Code on the web.
  zh: 需要 `gh` 命令行工具，并且能使用网页版 Claude Code。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /autofix-pr leave the snapshots alone
