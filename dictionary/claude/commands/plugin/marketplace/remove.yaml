# yaml-language-server: $schema=../../../../entry.schema.json
format: 1
kind: command
parent: claude plugin marketplace
names: [remove, rm]
summary:
  en: Stop using a marketplace.
  zh: 移除一个插件市场。
arguments:
  - name: name
    summary:
      en: The marketplace's name, not the source that it was added from.
      zh: 插件市场的名称，而不是添加时用的来源。
flags:
  - names: [--scope]
    since: 2.1.119..2.1.158
    evidence: observed
    value: { name: scope }
    summary:
      en: Remove it from these settings only, not from all.
      zh: 只从这个范围的设置中移除，而不是全部。
    examples:
      - run: claude plugin marketplace remove acme --scope project
  - names: [--json]
    since: 2.1.271..2.1.306
    evidence: observed
    summary:
      en: End the output with the result as one line of JSON.
      zh: 在输出的最后一行用 JSON 报告结果。
    examples:
      - run: claude plugin marketplace remove acme --json
sources:
  - https://code.claude.com/docs/en/plugin-marketplaces
examples:
  - run: claude plugin marketplace remove acme
