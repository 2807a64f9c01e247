# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--remote]
hidden: true
value: { name: task|session, arity: optional }
looksLike: "[\\s\\S]*"
summary:
  en: The older, deprecated name of `--cloud`.
  zh: "`--cloud` 的旧名称，已不推荐使用。"
examples:
  - run: claude --remote "Upgrade the test runner"
related: [claude --cloud]
sources:
  - https://code.claude.com/docs/en/cli-reference
