# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--remote]
since: 1.0.56..1.0.93
evidence: observed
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
