# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [logs]
since: 2.1.139
evidence: observed
follows: []
summary:
  en: Show what a background session printed most recently.
  zh: 查看后台会话最近的输出。
arguments:
  - name: id
    summary:
      en: The short id that `claude agents` shows. Recent releases also take part of the session's name.
      zh: "`claude agents` 显示的短 ID；较新的版本也接受会话名称的一部分。"
hints:
  - typed: [-f, --follow, --tail]
    fix:
      en: To watch a session as it runs, use `claude attach ID`.
      zh: 要实时查看会话，请用 `claude attach ID`。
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
related: [claude agents, claude attach]
sources:
  - https://code.claude.com/docs/en/agent-view
examples:
  - run: claude logs 7c5dcf5d
  - run: claude logs 7c5dcf5d -f
    expect: { 2.1.358: misread }
  - run: claude logs -f 7c5dcf5d
    expect: { 2.1.358: rejected }
  - run: claude --verbose logs 7c5dcf5d
    summary:
      en: After a flag, `logs` is a prompt.
      zh: 跟在 flag 之后时，`logs` 会被当成提示词。
    expect: { 2.1.358: misread }
