# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [daemon]
since: 2.1.139
evidence: observed
hidden: true
partial: true
standalone: true
follows:
  - { name: --dangerously-skip-permissions, since: 2.1.199, evidence: docs }
  - { name: --allow-dangerously-skip-permissions, since: 2.1.199, evidence: docs }
summary:
  en: Control the supervisor process that hosts background sessions.
  zh: 控制承载后台会话的守护进程。
flags:
  - names: [--json-path]
    value: { name: path }
    default: ~/.claude/daemon.json
    complete: file
    summary:
      en: The supervisor's configuration file.
      zh: 守护进程的配置文件。
    examples:
      - run: claude daemon --json-path daemon.json
  - names: [--log-file]
    value: { name: path }
    default: ~/.claude/daemon.log
    complete: file
    summary:
      en: The supervisor's log.
      zh: 守护进程的日志文件。
    examples:
      - run: claude daemon --log-file daemon.log
hints:
  - typed: [start, restart, install]
    fix:
      en: The supervisor starts on demand. To restart it, run `claude daemon stop --any --keep-workers`.
      zh: 守护进程会按需启动。要重启它，请运行 `claude daemon stop --any --keep-workers`。
  - typed: [list, ls, ps]
    fix:
      en: "`claude agents --json` lists the sessions."
      zh: "`claude agents --json` 可以列出各个会话。"
faults:
  absent-command: rejected
  mistyped-command: rejected
  extra-argument: { when: { command: claude daemon }, verdict: rejected, error: unknown-subcommand }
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
  unknown-subcommand:
    prints: "unknown subcommand: {token}"
related: [claude agents]
sources:
  - https://code.claude.com/docs/en/agent-view
examples:
  - run: claude daemon status
  - run: claude daemon start
    expect: { 2.1.358: rejected }
  - run: claude --dangerously-skip-permissions daemon status
    expect: { 2.1.358: accepted }
  - run: claude --verbose daemon status
    expect: { 2.1.358: misread }
