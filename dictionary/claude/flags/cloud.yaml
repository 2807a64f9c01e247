# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--cloud]
since: 2.1.158..2.1.198
evidence: observed
value: { name: task|session, arity: optional }
looksLike: "[\\s\\S]*"
summary:
  en: Start a task in a cloud session, or join a cloud session by its id or URL.
  zh: 在云端会话中开始任务，或按 ID、URL 接入已有的云端会话。
examples:
  - run: claude --cloud "Upgrade the test runner"
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/claude-code-on-the-web
