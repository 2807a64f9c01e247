# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [stop, kill]
since: 2.1.119..2.1.158
evidence: observed
partial: true
summary:
  en: End a background session's process and keep its conversation.
  zh: 结束后台会话的进程，对话记录仍然保留。
arguments:
  - name: id
    summary:
      en: The short id that `claude agents` shows.
      zh: "`claude agents` 显示的短 ID。"
related: [claude agents, claude rm, claude respawn]
sources:
  - https://code.claude.com/docs/en/agent-view
examples:
  - run: claude stop 7c5dcf5d
