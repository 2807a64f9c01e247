# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--bg-pty-host]
since: 2.1.119
evidence: observed
hidden: true
ends: at-once
follows: []
summary:
  en: An internal first argument, for a process that hosts the terminal of a background session.
  zh: 内部使用的首个参数，所启动的进程用于承载后台会话的终端。
examples:
  - run: claude --bg-pty-host "$SOCKET"
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
