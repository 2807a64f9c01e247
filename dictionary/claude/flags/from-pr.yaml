# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--from-pr]
since: 2.1.27
evidence: observed
value: { name: pr, arity: optional }
summary:
  en: Resume a session that belongs to a pull request, given by number or URL.
  zh: 按编号或 URL 恢复与某个 pull request 关联的会话。
examples:
  - run: claude --from-pr 482
related: [claude --resume]
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/sessions
