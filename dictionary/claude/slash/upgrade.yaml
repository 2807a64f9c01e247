# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/upgrade]
since: 1.0.11
evidence: changelog
terminalOnly: true
summary:
  en: Open the page for moving to a higher plan.
  zh: 打开升级套餐的页面。
pitfalls:
  - en: It upgrades your plan. To update the program, run `claude update`.
    zh: 它升级的是套餐；更新程序请运行 `claude update`。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /upgrade
