# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--dangerously-skip-permissions]
summary:
  en: Run every tool call without asking. Use it only in a sandbox.
  zh: 执行任何工具调用都不再询问，请只在沙箱中使用。
examples:
  - run: claude -p "Fix the lint errors" --dangerously-skip-permissions
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/permission-modes
