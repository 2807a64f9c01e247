# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--rewind-files]
since: 2.0.47..2.1.6
evidence: observed
hidden: true
value: { name: message-id }
summary:
  en: Put files back as they were at one of a session's user messages, and exit.
  zh: 把文件还原到会话中某条用户消息时的状态，然后退出。
examples:
  - run: claude -p --resume "$SESSION" --rewind-files "$MESSAGE"
sources:
  - https://code.claude.com/docs/en/agent-sdk/file-checkpointing
