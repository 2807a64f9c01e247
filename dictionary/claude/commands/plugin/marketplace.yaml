# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude plugin
names: [marketplace]
summary:
  en: Choose the catalogs that plugins are installed from.
  zh: 管理插件市场，即可供安装的插件目录。
sources:
  - https://code.claude.com/docs/en/plugin-marketplaces
examples:
  - run: claude plugin marketplace list
