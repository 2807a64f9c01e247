# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--brief]
since: 2.1.72
evidence: observed
summary:
  en: Give Claude the `SendUserMessage` tool, through which it writes to you.
  zh: 启用 `SendUserMessage` 工具，Claude 通过它给你发消息。
examples:
  - run: claude --brief
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
