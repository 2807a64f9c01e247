# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--remote-control-session-name-prefix]
since: 2.1.92
evidence: observed
value: { name: prefix }
summary:
  en: Begin generated Remote Control session names with this, not with the host name.
  zh: 自动生成 Remote Control 会话名时，用指定的前缀代替主机名。
examples:
  - run: claude --remote-control --remote-control-session-name-prefix build-box
related: [claude --remote-control]
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/remote-control
