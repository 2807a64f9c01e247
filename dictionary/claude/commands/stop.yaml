# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [stop, kill]
since: 2.1.139
evidence: observed
follows: []
summary:
  en: End a background session's process and keep its conversation.
  zh: 结束后台会话的进程，对话记录仍然保留。
arguments:
  - name: id
    summary:
      en: The short id that `claude agents` shows.
      zh: "`claude agents` 显示的短 ID。"
hints:
  - typed: [--all, -a]
    fix:
      en: It takes one session at a time. `claude agents --json` lists their ids.
      zh: 它一次只处理一个会话，可用 `claude agents --json` 列出各会话的 ID。
faults:
  missing-argument: rejected
  unknown-flag:
    - when: { leading: id }
      verdict: misread
      effect:
        en: It warns, and ignores all that follows the id.
        zh: 它会给出警告，并忽略 ID 之后的所有内容。
    - { verdict: rejected, error: not-an-id }
errors:
  not-an-id:
    prints: "unknown option '{token}'"
related: [claude agents, claude rm, claude respawn]
sources:
  - https://code.claude.com/docs/en/agent-view
examples:
  - run: claude stop 7c5dcf5d
  - run: claude stop --all
    expect: { 2.1.358: rejected }
  - run: claude stop 7c5dcf5d 91ab03e4
    summary:
      en: Only the first session is stopped.
      zh: 只有第一个会话会被停止。
    expect: { 2.1.358: misread }
