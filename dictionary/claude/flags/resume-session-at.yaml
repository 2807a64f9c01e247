# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--resume-session-at]
since: 1.0.126
evidence: observed
hidden: true
value: { name: message-id }
summary:
  en: Resume a session only as far as one of its messages. It mirrors the Agent SDK's `resumeSessionAt`.
  zh: 只把会话恢复到某条消息为止，对应 Agent SDK 的 `resumeSessionAt`。
constraints:
  - id: needs-resume
    when: print-mode
    requires: --resume
    otherwise: { verdict: rejected, error: needs-resume }
    message:
      en: "`{token}` needs `--resume`."
      zh: "`{token}` 必须与 `--resume` 一起使用。"
  - id: needs-print-mode
    requires: print-mode
    otherwise: accepted
    message:
      en: "`{token}` works only in print mode."
      zh: "`{token}` 只在 print 模式下生效。"
    fix:
      en: Add `-p`.
      zh: 加上 `-p`。
errors:
  needs-resume:
    prints: "Error: --resume-session-at requires --resume"
examples:
  - run: claude -p "Try another way" --resume "$SESSION" --resume-session-at "$MESSAGE"
sources:
  - https://code.claude.com/docs/en/agent-sdk/typescript
