# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [plugin, { name: plugins, since: 2.1.41..2.1.79, evidence: observed }]
since: 2.0.5..2.0.47
evidence: observed
summary:
  en: Install, manage and develop plugins.
  zh: 安装、管理和开发插件。
sources:
  - https://code.claude.com/docs/en/plugins-reference
examples:
  - run: claude plugin list
