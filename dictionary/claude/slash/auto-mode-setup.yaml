# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/auto-mode-setup]
since: 2.1.210
evidence: observed
summary:
  en: Describe your environment to auto mode, and adjust its rules.
  zh: 向 auto 模式说明你的环境，并调整它的规则。
examples:
  - run: /auto-mode-setup
