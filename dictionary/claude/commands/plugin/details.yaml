# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude plugin
names: [details]
since: 2.1.139
evidence: observed
summary:
  en: See what a plugin contains and about how many tokens it adds to a session.
  zh: 查看插件包含的组件，以及它大约会给会话增加多少 token。
arguments:
  - name: name
    summary:
      en: The plugin.
      zh: 插件名称。
flags:
  - names: [--cowork]
    hidden: true
    summary:
      en: Undocumented. It makes the command work on another set of plugins than the usual one.
      zh: 没有文档说明。它让命令操作另一组插件，而不是平时那一组。
    examples:
      - run: claude plugin details formatter --cowork
sources:
  - https://code.claude.com/docs/en/plugins-reference
examples:
  - run: claude plugin details formatter
