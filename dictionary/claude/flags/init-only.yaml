# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--init-only]
since: 2.1.10
evidence: observed
hidden: true
summary:
  en: Run the `Setup` and `SessionStart` hooks and exit, with no conversation.
  zh: 只运行 `Setup` 和 `SessionStart` hook，随后退出，不开始对话。
examples:
  - run: claude --init-only
related: [claude --init]
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/hooks
