# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/plugin, /plugins, /marketplace]
since: 2.0.12
evidence: changelog
terminalOnly: true
usage:
  - /plugin [subcommand]
summary:
  en: Browse, install and manage plugins.
  zh: 浏览、安装和管理插件。
useCases:
  - en: Add a marketplace and install a plugin from it.
    zh: 添加插件市场并从中安装插件。
pitfalls:
  - en: '`claude -p "/plugin install ..."` installs nothing. Scripts need `claude plugin install`.'
    zh: '`claude -p "/plugin install ..."` 不会安装任何东西，脚本中要用 `claude plugin install`。'
related: [claude /reload-plugins]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /plugin list
