# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/resume, { name: /continue, since: 2.0.45..2.1.119, evidence: docs }]
since: 1.0.27
evidence: changelog
terminalOnly: true
usage:
  - /resume [session]
summary:
  en: Go back to an earlier conversation, by id, by name or from a list.
  zh: 按 ID、名称或从列表中选择，恢复之前的对话。
useCases:
  - en: Pick up yesterday's work, or return to a conversation after `/clear`.
    zh: 接着做昨天的工作，或在 `/clear` 之后回到原来的对话。
pitfalls:
  - en: A background session that is still running cannot be resumed. Attach to it from `claude agents`.
    zh: 仍在运行的后台会话不能这样恢复，请从 `claude agents` 连接。
  - en: In a script, use `--resume` or `--continue`.
    zh: 脚本中请用 `--resume` 或 `--continue`。
related: [claude --resume, claude --continue, claude /rename]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /resume fix-login
