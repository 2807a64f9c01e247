# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [daemon]
since: 2.1.79..2.1.119
evidence: observed
hidden: true
partial: true
standalone: true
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
related: [claude agents]
sources:
  - https://code.claude.com/docs/en/agent-view
examples:
  - run: claude daemon status
