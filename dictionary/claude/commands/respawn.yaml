# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [respawn]
since: 2.1.139
evidence: observed
follows: []
summary:
  en: Start a background session again on the installed release, with its conversation intact.
  zh: 用当前安装的版本重启后台会话，对话内容不变。
arguments:
  - name: id
    arity: optional
    summary:
      en: The short id that `claude agents` shows.
      zh: "`claude agents` 显示的短 ID。"
flags:
  - names: [--all]
    summary:
      en: Do so for every running session.
      zh: 重启所有正在运行的会话。
    examples:
      - run: claude respawn --all
faults:
  unknown-flag:
    - when: { any: [{ leading: id }, --all] }
      verdict: misread
      effect:
        en: It warns, and ignores the flag.
        zh: 它会给出警告，并忽略这个 flag。
    - verdict: rejected
constraints:
  - id: needs-session
    requires: { any: [{ argument: id }, --all] }
    otherwise: rejected
    message:
      en: Give a session's id, or `--all`.
      zh: 请指定会话 ID，或加上 `--all`。
  - id: id-or-all
    forbids: { all: [{ argument: id }, --all] }
    otherwise:
      verdict: misread
      effect:
        en: Only the first of the two counts.
        zh: 只有写在前面的那个生效。
    message:
      en: Give a session's id or `--all`, not both.
      zh: 会话 ID 和 `--all` 只能二选一。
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
related: [claude agents, claude update]
sources:
  - https://code.claude.com/docs/en/agent-view
examples:
  - run: claude respawn 7c5dcf5d
  - run: claude respawn
    expect: { 2.1.358: rejected }
