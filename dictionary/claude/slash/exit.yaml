# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/exit, /quit]
since: 0.2.9..0.2.50
evidence: observed
terminalOnly: true
summary:
  en: Leave Claude Code, or detach from a background session.
  zh: 退出 Claude Code；在后台会话中则只是断开连接。
related: [claude /stop]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /exit
