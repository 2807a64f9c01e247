# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/stop]
since: 2.1.139
evidence: observed
terminalOnly: true
summary:
  en: Stop the background session that you are attached to. Its conversation and worktree stay.
  zh: 停止当前连接的后台会话，对话记录和 worktree 会保留。
related: [claude /background, claude /exit]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /stop
