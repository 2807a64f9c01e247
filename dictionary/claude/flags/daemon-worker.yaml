# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--daemon-worker]
since: 2.1.119
evidence: observed
hidden: true
ends: at-once
follows: []
summary:
  en: An internal first argument, for a process that works for the background service.
  zh: 内部使用的首个参数，所启动的进程用于为后台服务执行任务。
examples:
  - run: claude --daemon-worker "$KIND"
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
