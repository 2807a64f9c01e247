# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude daemon
names: [stop]
since: 2.1.139
evidence: observed
partial: true
summary:
  en: End the supervisor and the sessions that it hosts.
  zh: 结束守护进程及其承载的会话。
flags:
  - names: [--any]
    summary:
      en: Also stop a supervisor that was started on demand, which is the usual kind.
      zh: 按需启动的守护进程（通常都是这种）也一并停止。
    examples:
      - run: claude daemon stop --any
  - names: [--keep-workers]
    summary:
      en: Let the sessions run on, for the next supervisor to pick up.
      zh: 让会话继续运行，由下一个守护进程接管。
    examples:
      - run: claude daemon stop --any --keep-workers
sources:
  - https://code.claude.com/docs/en/agent-view
examples:
  - run: claude daemon stop --any
