# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--help, -h]
ends: after-parsing
summary:
  en: Print the usage and exit. Hidden flags are left out.
  zh: 打印用法后退出，不含隐藏的 flag。
examples:
  - run: claude --help
sources:
  - https://code.claude.com/docs/en/cli-reference
