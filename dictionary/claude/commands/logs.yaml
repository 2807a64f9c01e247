# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [logs]
since: 2.1.79..2.1.119
evidence: observed
partial: true
summary:
  en: Show what a background session printed most recently.
  zh: 查看后台会话最近的输出。
arguments:
  - name: id
    summary:
      en: The short id that `claude agents` shows. Recent releases also take part of the session's name.
      zh: "`claude agents` 显示的短 ID；较新的版本也接受会话名称的一部分。"
related: [claude agents, claude attach]
sources:
  - https://code.claude.com/docs/en/agent-view
examples:
  - run: claude logs 7c5dcf5d
