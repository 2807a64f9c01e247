# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/passes]
since: 0.2.9..2.1.119
evidence: docs
terminalOnly: true
summary:
  en: Give friends a free week of Claude Code, if your account may.
  zh: 向朋友赠送一周免费的 Claude Code（需账号符合条件）。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /passes
