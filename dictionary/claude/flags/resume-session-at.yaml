# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--resume-session-at]
since: 1.0.93..2.0.5
evidence: observed
hidden: true
value: { name: message-id }
summary:
  en: Resume a session only as far as one of its messages. It mirrors the Agent SDK's `resumeSessionAt`.
  zh: 只把会话恢复到某条消息为止，对应 Agent SDK 的 `resumeSessionAt`。
examples:
  - run: claude -p "Try another way" --resume "$SESSION" --resume-session-at "$MESSAGE"
sources:
  - https://code.claude.com/docs/en/agent-sdk/typescript
