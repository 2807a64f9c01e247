# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--handle-uri]
since: 2.1.83
evidence: observed
hidden: true
ends: at-once
follows: []
summary:
  en: An internal first argument, for a process that opens a deep link.
  zh: 内部使用的首个参数，所启动的进程用于打开 deep link。
examples:
  - run: claude --handle-uri "$URI"
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
