# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--bg-spare]
since: 2.1.121
evidence: observed
hidden: true
ends: at-once
follows: []
summary:
  en: An internal first argument, for a process that waits to become a background session.
  zh: 内部使用的首个参数，所启动的进程用于等待成为后台会话。
examples:
  - run: claude --bg-spare "$SOCKET"
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
