# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude plugin
names: [list]
since: 2.1.6..2.1.41
evidence: observed
summary:
  en: Show the installed plugins and whether each is on.
  zh: 列出已安装的插件及其启用状态。
flags:
  - names: [--json]
    summary:
      en: Print JSON.
      zh: 输出 JSON。
    examples:
      - run: claude plugin list --json
  - names: [--available]
    summary:
      en: Add to the JSON what the marketplaces offer.
      zh: 在 JSON 中加上各插件市场可供安装的插件。
    examples:
      - run: claude plugin list --json --available
  - names: [--data-size]
    since: 2.1.271..2.1.306
    evidence: observed
    value: { name: plugin, arity: optional }
    summary:
      en: Add to the JSON how much data each plugin, or this one, has saved.
      zh: 在 JSON 中加上各插件（或指定插件）已保存数据的大小。
    examples:
      - run: claude plugin list --json --data-size
related: [claude plugin install, claude plugin details]
sources:
  - https://code.claude.com/docs/en/plugins-reference
examples:
  - run: claude plugin list
