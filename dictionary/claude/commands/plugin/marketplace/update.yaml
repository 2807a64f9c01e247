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
    since: 2.1.287
    evidence: observed
    summary:
      en: End the output with the result as one line of JSON. It needs a name.
      zh: 在输出的最后一行用 JSON 报告结果，必须指定名称。
    constraints:
      - id: json-needs-name
        requires: { argument: name }
        otherwise: { verdict: rejected, error: no-name }
        message:
          en: "`--json` reports on one marketplace, so name it."
          zh: "`--json` 只报告单个插件市场的结果，请指定名称。"
    errors:
      no-name:
        prints: "✘ --json needs a marketplace name"
    examples:
      - run: claude plugin marketplace update acme --json
  - names: [--cowork]
    since: 2.1.15
    evidence: observed
    hidden: true
    summary:
      en: Undocumented. It makes the command work on another set of plugins than the usual one.
      zh: 没有文档说明。它让命令操作另一组插件，而不是平时那一组。
    examples:
      - run: claude plugin marketplace update --cowork
related: [claude plugin update]
sources:
  - https://code.claude.com/docs/en/plugin-marketplaces
examples:
  - run: claude plugin marketplace update
  - run: claude plugin marketplace update acme
