# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude plugin
names: [marketplace]
since: 2.0.19
evidence: observed
summary:
  en: Choose the catalogs that plugins are installed from.
  zh: 管理插件市场，即可供安装的插件目录。
hints:
  - typed: [install, register]
    fix:
      en: Write `claude plugin marketplace add SOURCE`, and then `claude plugin install NAME@MARKETPLACE`.
      zh: 请先运行 `claude plugin marketplace add SOURCE`，再运行 `claude plugin install NAME@MARKETPLACE`。
  - typed: [ls]
    fix:
      en: Write `claude plugin marketplace list`.
      zh: 请写成 `claude plugin marketplace list`。
  - typed: [refresh, sync, upgrade]
    fix:
      en: Write `claude plugin marketplace update`.
      zh: 请写成 `claude plugin marketplace update`。
sources:
  - https://code.claude.com/docs/en/plugin-marketplaces
examples:
  - run: claude plugin marketplace list
