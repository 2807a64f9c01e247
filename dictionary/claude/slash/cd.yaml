# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/cd]
since: 2.1.169
evidence: observed
terminalOnly: true
usage:
  - /cd <path>
summary:
  en: Move this session to another working directory.
  zh: 把当前会话切换到另一个工作目录。
related: [claude /add-dir]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /cd ../api
