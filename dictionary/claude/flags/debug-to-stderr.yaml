# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--debug-to-stderr]
since: 1.0.63
evidence: observed
hidden: true
summary:
  en: Send the debug log to standard error. Undocumented.
  zh: 把调试日志输出到标准错误，官方未公开。
examples:
  - run: claude -p "Run the tests" --debug-to-stderr
related: [claude --debug]
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
