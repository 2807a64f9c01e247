# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude daemon
names: [run]
since: 2.1.139
evidence: observed
partial: true
summary:
  en: Run the supervisor in this terminal.
  zh: 在当前终端前台运行守护进程。
arguments:
  - name: json-path
    arity: optional
    complete: file
    summary:
      en: Its configuration file.
      zh: 它的配置文件。
sources:
  - https://code.claude.com/docs/en/agent-view
examples:
  - run: claude daemon run
