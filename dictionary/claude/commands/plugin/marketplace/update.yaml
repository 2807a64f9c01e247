# yaml-language-server: $schema=../../../../entry.schema.json
format: 1
kind: command
parent: claude plugin marketplace
names: [update]
summary:
  en: Fetch a marketplace's catalog again.
  zh: 重新获取插件市场的目录。
arguments:
  - name: name
    arity: optional
    summary:
      en: The marketplace. Leave it out for all of them.
      zh: 插件市场的名称；省略则全部更新。
flags:
  - names: [--json]
    since: 2.1.271..2.1.306
    evidence: observed
    summary:
      en: End the output with the result as one line of JSON. It needs a name.
      zh: 在输出的最后一行用 JSON 报告结果，必须指定名称。
    examples:
      - run: claude plugin marketplace update acme --json
related: [claude plugin update]
sources:
  - https://code.claude.com/docs/en/plugin-marketplaces
examples:
  - run: claude plugin marketplace update
  - run: claude plugin marketplace update acme
