# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/plugin-authoring]
since: 2.1.286
evidence: observed
summary:
  en: Load guidance for writing a plugin that changes Claude Code's own interface or behavior.
  zh: 载入编写插件的指南，用于改变 Claude Code 自身的界面或行为。
examples:
  - run: /plugin-authoring
