# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--session-id]
since: 1.0.8..1.0.56
evidence: observed
value: { name: uuid }
summary:
  en: Give the new session a UUID of your choosing.
  zh: 为新会话指定你自己选定的 UUID。
description:
  en: A script that chooses the id knows it before the run, and can resume the session without parsing any output.
  zh: 脚本自己指定 ID，运行前就能知道它，之后恢复会话也无需解析输出。
useCases:
  - en: Tie a session to the id of a job or a ticket.
    zh: 把会话与任务或工单的 ID 对应起来。
pitfalls:
  - en: It creates a session and never resumes one. Use `--resume` for each later turn.
    zh: 它只会创建会话，不会恢复会话；之后的每一轮请用 `--resume`。
examples:
  - run: claude -p "Start the audit" --session-id 3f2b8c1e-7a4d-4e9b-9c55-0d6e1f2a3b4c
related: [claude --resume, claude --fork-session]
sources:
  - https://code.claude.com/docs/en/cli-reference
