# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--desktop]
since: 2.1.271..2.1.306
evidence: observed
summary:
  en: Open the session in the Claude Desktop app, not in the terminal.
  zh: 在 Claude Desktop 应用而不是终端中打开会话。
examples:
  - run: claude --desktop
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
