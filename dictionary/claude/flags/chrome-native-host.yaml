# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--chrome-native-host]
since: 2.0.71
evidence: observed
hidden: true
ends: at-once
follows: []
summary:
  en: An internal first argument, for a process that is the native messaging host of Claude in Chrome.
  zh: 内部使用的首个参数，所启动的进程用于充当 Claude in Chrome 的 native messaging host。
examples:
  - run: claude --chrome-native-host
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
