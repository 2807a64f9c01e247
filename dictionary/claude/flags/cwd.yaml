# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--cwd, -c]
until: 0.2.50
evidence: observed
value: { name: directory }
complete: directory
summary:
  en: Set the folder that the session worked in. Now you change folder before you start `claude`.
  zh: 用于指定会话的工作目录；现在需要先切换目录再启动 `claude`。
examples:
  - run: claude --cwd --version
    expect: { 1.0.110: accepted }
  - run: claude --cwd ..
related: [claude --add-dir]
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
