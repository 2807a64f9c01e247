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
    since: 2.1.152
    evidence: observed
    value: { name: scope }
    choices: [user, project, local]
    summary:
      en: Remove it from these settings only, not from all.
      zh: 只从这个范围的设置中移除，而不是全部。
    constraints:
      - id: known-scope
        value: { is: choice }
        otherwise: { verdict: rejected, error: invalid-scope }
        message:
          en: This is not a scope that the command can change.
          zh: 这不是该命令可以修改的范围。
    examples:
      - run: claude plugin marketplace remove acme --scope project
  - names: [--json]
    since: 2.1.287
    evidence: observed
    summary:
      en: End the output with the result as one line of JSON.
      zh: 在输出的最后一行用 JSON 报告结果。
    examples:
      - run: claude plugin marketplace remove acme --json
  - names: [--cowork]
    since: 2.1.15
    evidence: observed
    hidden: true
    summary:
      en: Undocumented. It makes the command work on another set of plugins than the usual one.
      zh: 没有文档说明。它让命令操作另一组插件，而不是平时那一组。
    examples:
      - run: claude plugin marketplace remove acme --cowork
sources:
  - https://code.claude.com/docs/en/plugin-marketplaces
examples:
  - run: claude plugin marketplace remove acme
