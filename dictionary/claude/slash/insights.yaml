# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/insights]
since: 2.1.6..2.1.41
evidence: observed
summary:
  en: Write an HTML report on how you have used Claude Code on this machine.
  zh: 生成 HTML 报告，分析你在本机上使用 Claude Code 的情况。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /insights
