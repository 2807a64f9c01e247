# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [respawn]
since: 2.1.79..2.1.119
evidence: observed
partial: true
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
related: [claude agents, claude update]
sources:
  - https://code.claude.com/docs/en/agent-view
examples:
  - run: claude respawn 7c5dcf5d
