# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [plugin, plugins]
summary:
  en: Install, manage and develop plugins.
  zh: 安装、管理和开发插件。
sources:
  - https://code.claude.com/docs/en/plugins-reference
examples:
  - run: claude plugin list
