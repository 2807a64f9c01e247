# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [attach]
since: 2.1.139
evidence: observed
follows: []
summary:
  en: Bring a background session into this terminal.
  zh: 在当前终端接入一个后台会话。
arguments:
  - name: id
    summary:
      en: The short id that `claude agents` shows. Recent releases also take part of the session's name.
      zh: "`claude agents` 显示的短 ID；较新的版本也接受会话名称的一部分。"
faults:
  missing-argument: rejected
  unknown-flag:
    - when: { leading: id }
      verdict: misread
      effect:
        en: It warns, and ignores all that follows the id.
        zh: 它会给出警告，并忽略 ID 之后的所有内容。
    - { verdict: rejected, error: not-an-id }
constraints:
  - id: not-launched
    early: true
    requires: { since: 2.1.139, evidence: observed }
    otherwise:
      - { until: 2.1.122, evidence: observed, verdict: rejected }
      - verdict: unknown
    message:
      en: This release knows the command, but background sessions are off in it, or on for some accounts only.
      zh: 这个版本认识该命令，但后台会话功能尚未开放，或只对部分账号开放。
    fix:
      en: Use 2.1.139 or later.
      zh: 请使用 2.1.139 或更新的版本。
errors:
  not-an-id:
    prints: "unknown option '{token}'"
related: [claude agents, claude logs, claude stop]
sources:
  - https://code.claude.com/docs/en/agent-view
examples:
  - run: claude attach 7c5dcf5d
