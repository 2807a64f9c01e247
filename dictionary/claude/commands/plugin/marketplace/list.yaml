# yaml-language-server: $schema=../../../../entry.schema.json
format: 1
kind: command
parent: claude plugin marketplace
names: [list]
summary:
  en: Show the marketplaces that you have added.
  zh: 列出已添加的插件市场。
flags:
  - names: [--json]
    since: 2.1.8
    evidence: observed
    summary:
      en: Print JSON.
      zh: 输出 JSON。
    examples:
      - run: claude plugin marketplace list --json
  - names: [--cowork]
    since: 2.1.15
    evidence: observed
    hidden: true
    summary:
      en: Undocumented. It makes the command work on another set of plugins than the usual one.
      zh: 没有文档说明。它让命令操作另一组插件，而不是平时那一组。
    examples:
      - run: claude plugin marketplace list --cowork
sources:
  - https://code.claude.com/docs/en/plugin-marketplaces
examples:
  - run: claude plugin marketplace list
