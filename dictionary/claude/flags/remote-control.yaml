# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--remote-control, --rc]
since: 2.1.73
evidence: observed
value: { name: name, arity: optional }
looksLike: "[\\s\\S]*"
summary:
  en: Start a terminal session that you can also steer from claude.ai or the Claude app.
  zh: 启动终端会话，同时可以从 claude.ai 或 Claude 应用远程操控。
examples:
  - run: claude --remote-control laptop
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/remote-control
