# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [approved-tools]
until: 0.2.19
evidence: observed
replacedBy: claude /permissions
summary:
  en: See or withdraw the tools that may run without asking.
  zh: 查看或撤销无需询问即可运行的工具。
examples:
  - run: claude approved-tools list
