# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--safe-mode]
since: 2.1.169
evidence: observed
summary:
  en: Start with your customisations off, to find out whether one of them is at fault.
  zh: 停用所有自定义内容后启动，用来排查问题是否由它们引起。
examples:
  - run: claude --safe-mode
related: [claude --bare]
sources:
  - https://code.claude.com/docs/en/cli-reference
