# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude approved-tools
names: [list]
summary:
  en: Print the tools that may run without asking.
  zh: 列出无需询问即可运行的工具。
examples:
  - run: claude approved-tools list
