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
    since: 2.1.6..2.1.41
    evidence: observed
    summary:
      en: Print JSON.
      zh: 输出 JSON。
    examples:
      - run: claude plugin marketplace list --json
sources:
  - https://code.claude.com/docs/en/plugin-marketplaces
examples:
  - run: claude plugin marketplace list
