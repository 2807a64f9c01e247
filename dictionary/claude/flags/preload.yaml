# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--preload]
since: 2.1.178
evidence: observed
hidden: true
ends: at-once
follows: []
summary:
  en: An internal first argument, for a process that waits on a socket to be claimed.
  zh: 内部使用的首个参数，所启动的进程用于在 socket 上等待被认领。
examples:
  - run: claude --preload "$SOCKET"
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
