# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--name, -n]
since: 2.1.76
evidence: observed
value: { name: name }
summary:
  en: Name the session, so that you can find and resume it by that name.
  zh: 给会话命名，以后可以按名称查找和恢复。
examples:
  - run: claude --name billing-refactor
related: [claude --resume]
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/sessions
