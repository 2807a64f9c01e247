# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude daemon
names: [uninstall]
since: 2.1.139
evidence: observed
partial: true
summary:
  en: Remove the supervisor's launchd or systemd service.
  zh: 移除守护进程的 launchd 或 systemd 服务。
sources:
  - https://code.claude.com/docs/en/agent-view
examples:
  - run: claude daemon uninstall
