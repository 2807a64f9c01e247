# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/artifacts]
since: 2.1.206
evidence: observed
terminalOnly: true
summary:
  en: List your artifacts and those shared with you, to attach, open or link one.
  zh: 列出你自己的和别人分享给你的 artifact，可以附加到会话、打开或复制链接。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /artifacts
